/* The signals that the launcher takes in its own time. */
#include "run/signals.h"

/* What was ignored stays ignored, as nohup intends. */
void signals_block(sigset_t *taken, sigset_t *before)
{
    static const int wanted[] = {SIGCHLD, SIGINT,  SIGTERM, SIGHUP,  SIGQUIT,
                                 SIGTSTP, SIGUSR1, SIGUSR2, SIGPIPE, SIGXFSZ};
    sigemptyset(taken);
    signal(SIGCHLD, SIG_DFL);
    for (size_t i = 0; i < SOLO_COUNT(wanted); i++) {
        struct sigaction action;
        sigaction(wanted[i], NULL, &action);
        /* A shell ignores SIGINT for a script's background jobs, yet kill -INT should end one. */
        if (action.sa_handler != SIG_IGN || wanted[i] == SIGINT) sigaddset(taken, wanted[i]);
    }
    sigprocmask(SIG_BLOCK, taken, before);
}

bool signals_interrupts(int number)
{
    return number == SIGINT || number == SIGTERM || number == SIGHUP || number == SIGQUIT;
}

void signals_suffer(int number)
{
    sigset_t one;
    sigemptyset(&one);
    sigaddset(&one, number);
    raise(number);
    sigprocmask(SIG_UNBLOCK, &one, NULL);
    sigprocmask(SIG_BLOCK, &one, NULL);
}

void signals_allow_interruption(bool is_allowed)
{
    sigset_t one;
    sigemptyset(&one);
    sigaddset(&one, SIGINT);
    sigprocmask(is_allowed ? SIG_UNBLOCK : SIG_BLOCK, &one, NULL);
}
