/* The reference is whole, true, and where people look for it. */
#include "support/shell.h"

SUITE(reference);

#define PYTHON "python3 -B \"$SOURCE\"/"

FOR_EACH_LINE(reference, examples_are_clean_and_their_mistakes_are_found,
              "ls docs/reference | sed '/README/d; s/.md$//'")
{
    only_with_all();
    RUN(0, PYTHON "tests/support/examples.py %s", line->text);
}

Test(reference, the_pages_in_docs_are_up_to_date)
{
    RUN(0, PYTHON "tools/spec/generate_reference.py markdown pages; diff -r pages "
                  "\"$SOURCE/docs/reference\"");
}

/* Names that end in an underscore are Fortran's. */
Test(reference, every_exported_routine_has_a_sound_man_page)
{
    only_with_all();
    RUN(0, "export MANPATH=$BUILD/tools/spec MANWIDTH=100; cd $MANPATH/man3\n"
           "nm -Dj --defined-only --without-symbol-versions \"$BUILD/libsoloshmem.so\" | grep -E "
           "'^(sh|start_pes|_my|_num)' | "
           "grep -vE 'race_port|_$' | while read -r name; do [[ -f $name.3solo ]] || echo $name; "
           "done\n"
           "grep -L '^.so' * | xargs -n 1 groff -man -z -ww");
    PRINTS("");
    RUN(0, "MANPATH=$BUILD/tools/spec MANWIDTH=200 man shmem_ctx_long_ibput shmem_test_lock");
    SAYS("in elements, not bytes");
    SAYS("Returns 0 if it got the lock");
}

FOR_EACH_LINE(
    reference, an_editors_hover_is_short_and_explains,
    "printf '%s\\n' 'c shmem_put_signal' 'c shmem_long_put_signal' 'cpp shmem_put_signal'")
{
    only_with_all();
    RUN(0,
        "read -r kind name <<<'%s'\n"
        "echo \"#include <shmem.h>\nvoid f(long *a, uint64_t *s) { $name(a, a, 1, s, 1, 0, 0); }\" "
        ">use.$kind\n" PYTHON "tests/support/hover.py use.$kind $name \"-I$BUILD/include\"",
        line->text);
    SAYS("nelems elements to symmetric dest");
    SAYS("sig_op");
    EXPECT(strlen(last.output) < 800);
}
