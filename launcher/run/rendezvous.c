/* The launcher's side of joining a job. */
#include "run/rendezvous.h"

#include "base/socket.h"
#include "run/processes.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

static struct watch rendezvous;
static uint64_t token;
static struct solo_phrase inherited_name;
static int job_file, joined;
static void (*on_alert)(void);

int rendezvous_open(uint64_t *chosen)
{
    do {
        token = 1 + solo_mix(solo_now() ^ (uint64_t)getpid() << 40) % (SOLO_TOKENS - 1);
        rendezvous.fd = solo_socket_bind(solo_rendezvous_name(token).text);
    } while (rendezvous.fd == -EADDRINUSE);
    /* We never close it, so nobody else can come by its name. */
    inherited_name = solo_phrase("%s/inherited", solo_rendezvous_name(token).text);
    int inherited = rendezvous.fd < 0 ? rendezvous.fd : solo_socket_bind(inherited_name.text);
    int error =
        inherited < 0 ? inherited : solo_socket_aim(inherited, solo_rendezvous_name(token).text);
    if (error)
        quit(STATUS_FAILURE, "cannot make the job's Unix socket: %s", solo_job_explain(-error));
    *chosen = token;
    return inherited;
}

void rendezvous_adopt(int fd, uint64_t its_token)
{
    rendezvous.fd = fd;
    token = its_token;
}

static bool may_enter(const struct solo_envelope *envelope)
{
    return envelope->sender.uid == getuid() ||
           (*inherited_name.text && strcmp(envelope->sender_name.text, inherited_name.text) == 0);
}

static void answer(const struct solo_join_request *request, const struct solo_envelope *envelope)
{
    struct solo_answer reply;
    memset(&reply, 0, sizeof reply);
    memcpy(reply.release, SOLO_RELEASE, sizeof SOLO_RELEASE);
    reply.admission = !may_enter(envelope) ? SOLO_OTHER_USER
                      : strncmp(request->release, SOLO_RELEASE, sizeof request->release) != 0
                          ? SOLO_NO_SUCH_PE
                          : processes_admission(request->pe, envelope->sender.pid);
    bool is_admitted = reply.admission == SOLO_ADMITTED,
         stays = is_admitted && request->takes_place;
    if (is_admitted) reply.config = solo_config;
    /* Also from one that is refused: closing a socket with something unread would lose the answer.
     */
    struct solo_envelope line = {.fd = -1};
    if (request->takes_place &&
        solo_socket_receive(envelope->fd, &(char){0}, 1, &line, MSG_DONTWAIT) == -EMFILE && stays)
        quit(STATUS_FAILURE, "cannot let a PE join: %s", solo_job_explain(EMFILE));
    if (!stays && line.fd >= 0) close(line.fd), line.fd = -1;
    if (line.fd >= 0) processes_admit(request->pe, envelope->sender.pid, line.fd);
    joined += line.fd >= 0;
    if (!stays || line.fd >= 0)
        solo_socket_send(envelope->fd, &reply, sizeof reply, is_admitted ? job_file : -1,
                         MSG_DONTWAIT);
    close(envelope->fd);
}

static void on_readable(struct watch *watch)
{
    bool is_alerted = false;
    /* A bounded number, so that PEs that never stop calling cannot starve the rest of the loop. */
    for (int left = 64; left--;) {
        struct solo_join_request request = {0};
        struct solo_envelope envelope;
        ssize_t length =
            solo_socket_receive(watch->fd, &request, sizeof request, &envelope, MSG_DONTWAIT);
        if (length == -EMFILE && may_enter(&envelope))
            quit(STATUS_FAILURE, "cannot let a PE join: %s", solo_job_explain(EMFILE));
        if (length < 0) break;
        if (envelope.fd >= 0) answer(&request, &envelope);
        else is_alerted = true;
    }
    loop_arm(watch);
    if (is_alerted) on_alert();
}

void rendezvous_start(int job_fd, void (*attend)(void))
{
    job_file = job_fd;
    on_alert = attend;
    rendezvous = (struct watch){rendezvous.fd, POLLIN, on_readable};
    on_readable(&rendezvous);
}

bool rendezvous_awaits_ranks(void) { return solo_config.is_foreign && joined < solo_config.npes; }

struct pe_set rendezvous_absent_ranks(void)
{
    struct pe_set absent = {0};
    for (int pe = 0; pe < solo_config.npes; pe++) {
        if (process_of(pe)->has_joined) continue;
        int probe = solo_socket_connect(solo_rank_name(token, pe).text);
        if (probe < 0) pe_set_add(&absent, pe);
        else close(probe);
    }
    return absent;
}
