# shellcheck shell=bash
# Bash completion for oshrun, oshcc, oshc++ and oshverify. The options come from each command's --help.
_soloshmem() {
    local word=$2 words=''
    case $3 in
    --bind-to) words='none core l3cache numa' ;;
    --gdb) words=any ;;
    --seed) words=random ;;
    -np | -n | -c | --time | --timeout | --heap | --repeat | --explore-time | --nodes | --stdin) compopt +o default +o bashdefault 2>/dev/null ;;
    =) case ${COMP_WORDS[COMP_CWORD - 2]} in
        --portable) words='1.4 1.5 1.6' ;;
        --explore) words=all ;;
        *) words=strict ;;
        esac ;;
    *) [[ $word == -* ]] && words=$({ "$1" --help; [[ $1 != *oshrun ]] || "$1" --help=all; } | grep -oE '^  --?[a-zA-Z][a-z-]*') ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -o bashdefault -F _soloshmem {oshrun,oshcc,oshc++,oshverify}{,.soloshmem}
