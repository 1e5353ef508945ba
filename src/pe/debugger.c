/* Stops a PE in gdb where it has gone wrong. */
#include "pe/debugger.h"

#include "base/process.h"
#include "base/unwind.h"
#include "pe/launcher.h"
#include "pe/runtime.h"
#include "pe/sites.h"

#include <pthread.h>
#include <sys/prctl.h>

static bool is_wanted(void) { return solo.has_launcher && solo_config.debugging; }

void solo_debugger_prepare(void)
{
    /* Yama would let only an ancestor attach, and gdb is to be a sibling. */
    if (solo_config.debugging == SOLO_DEBUGGER_ON_ANY) prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY);
}

void solo_debugger_claim(void)
{
    if (is_wanted() && solo_config.debugging == SOLO_DEBUGGER_ON_ANY &&
        atomic_compare_exchange_strong(&solo.job->debugged_pe, &(uint32_t){0}, solo.me + 1U))
        solo_alert_launcher();
}

bool solo_debugger_await(void)
{
    if (!is_wanted()) return false;
    while (solo.job->debugged_pe == solo.me + 1U && !solo_is_traced()) solo_nap(5 * SOLO_MS);
    return solo_is_traced();
}

/* A race with a load or store is found at the next call, which then stands in for it. */
static const void *frame_for(solo_site site)
{
    struct solo_frame frames[SOLO_MAX_FRAMES];
    size_t count = solo_unwind(NULL, frames, SOLO_MAX_FRAMES), beyond_library = 0;
    for (size_t i = 0; i < count; i++) {
        solo_site place = solo_site_of(frames[i].address);
        if (place == solo_innermost(site)) return frames[i].address;
        if (solo_site_module(place) == solo_site_module(solo_site_of(frames->address)))
            beyond_library = i + 1;
    }
    return beyond_library < count ? frames[beyond_library].address : NULL;
}

void solo_debugger_stop(solo_site site)
{
    if (!solo_debugger_await()) return;
    sigset_t trap, before;
    sigemptyset(&trap);
    sigaddset(&trap, SIGTRAP);
    pthread_sigmask(SIG_UNBLOCK, &trap, &before);
    /* The launcher's script for gdb reads the address. */
    pthread_sigqueue(pthread_self(), SIGTRAP, (union sigval){.sival_ptr = (void *)frame_for(site)});
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}
