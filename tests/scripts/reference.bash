# shellcheck shell=bash
# The reference's man pages.

slow_test_every_exported_routine_has_a_sound_man_page() {
    local name page pages=$BUILD/tools/spec/man3
    # Names that end in an underscore are Fortran's.
    for name in $(nm -Dj --defined-only --without-symbol-versions "$BUILD/libsoloshmem.so" |
        grep -E '^(sh|start_pes|_my|_num)' | grep -vE 'race_port|_$'); do
        [[ -f $pages/$name.3solo ]] || complain "$name has no page"
    done
    while read -r page; do
        expect 0 groff -man -z -ww "$page"
        equal "$(<said)" ''
    done < <(grep -L '^.so' "$pages"/*)
    MANPATH=${pages%/*} MANWIDTH=200 expect 0 man shmem_ctx_long_ibput shmem_test_lock
    says 'in elements, not bytes'
    says 'Returns 0 if it got the lock'
}
