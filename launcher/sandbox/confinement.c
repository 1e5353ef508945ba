/* Landlock forbids, and seccomp reports. Neither is enough alone: Landlock does not cover chmod or
 * utimes, and cannot say what it has refused; seccomp knows only the calls that we list. */
#include "sandbox/confinement.h"

#include "sandbox/calls.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __x86_64__
#define OWN_ARCHITECTURE AUDIT_ARCH_X86_64
#else
#define OWN_ARCHITECTURE AUDIT_ARCH_AARCH64
#endif

/* Those that older headers lack. */
enum { ACCESS_REFER = 1 << 13, ACCESS_TRUNCATE = 1 << 14, WAIT_KILLABLE_RECV = 1 << 5 };

static void allow(int rules, const char *folder, uint64_t access)
{
    struct landlock_path_beneath_attr rule = {access, open(folder, O_PATH | O_CLOEXEC)};
    if (rule.parent_fd < 0) return;
    syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    close(rule.parent_fd);
}

int confinement_make_rules(const char *folder, const char *other_folder)
{
    static const char *const devices[] = {"/dev/null",    "/dev/zero",   "/dev/full",
                                          "/dev/tty",     "/dev/ptmx",   "/dev/pts",
                                          "/dev/urandom", "/dev/random", "/proc"};
    long version = syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
    /* The first version forbids every move between folders, even within the copy. */
    if (version < 2 || prctl(PR_GET_NO_NEW_PRIVS, 0, 0, 0, 0) < 0) return -1;
    uint64_t writing = LANDLOCK_ACCESS_FS_WRITE_FILE | (version >= 3 ? ACCESS_TRUNCATE : 0);
    uint64_t changing = writing | ACCESS_REFER | LANDLOCK_ACCESS_FS_REMOVE_DIR |
                        LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_CHAR |
                        LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |
                        LANDLOCK_ACCESS_FS_MAKE_SOCK | LANDLOCK_ACCESS_FS_MAKE_FIFO |
                        LANDLOCK_ACCESS_FS_MAKE_BLOCK | LANDLOCK_ACCESS_FS_MAKE_SYM;
    struct landlock_ruleset_attr handled = {.handled_access_fs = changing};
    int rules = (int)syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
    if (rules < 0) return -1;
    for (size_t i = 0; i < SOLO_COUNT(devices); i++) allow(rules, devices[i], writing);
    if (folder) allow(rules, folder, changing);
    if (other_folder) allow(rules, other_folder, changing);
    if (other_folder) allow(rules, CONFINEMENT_SOCKET_FOLDER, LANDLOCK_ACCESS_FS_MAKE_SOCK);
    return rules;
}

bool confinement_obey_rules(int rules)
{
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           syscall(SYS_landlock_restrict_self, rules, 0) == 0;
}

struct filter {
    struct sock_filter code[512];
    unsigned short length;
};

static void emit(struct filter *filter, uint16_t operation, uint32_t operand, uint8_t skip_if_true,
                 uint8_t skip_if_false)
{
    filter->code[filter->length++] =
        (struct sock_filter)BPF_JUMP(operation, operand, skip_if_true, skip_if_false);
}

static void load(struct filter *filter, size_t offset)
{
    emit(filter, BPF_LD | BPF_W | BPF_ABS, (uint32_t)offset, 0, 0);
}

static void answer(struct filter *filter, uint32_t action) { emit(filter, BPF_RET, action, 0, 0); }

static void trap(struct filter *filter, const struct file_call *call)
{
    emit(filter, BPF_JMP | BPF_JEQ, (uint32_t)call->number, 0, 1);
    answer(filter, SECCOMP_RET_USER_NOTIF);
}

static void trap_if(struct filter *filter, const struct file_call *call, size_t argument,
                    uint16_t test, uint32_t operand)
{
    emit(filter, BPF_JMP | BPF_JEQ, (uint32_t)call->number, 0, 4);
    load(filter, offsetof(struct seccomp_data, args) + argument * sizeof(uint64_t));
    emit(filter, BPF_JMP | test, operand, 0, 1);
    answer(filter, SECCOMP_RET_USER_NOTIF);
    load(filter, offsetof(struct seccomp_data, nr));
}

static void compile(struct filter *filter, bool traps_reading)
{
    load(filter, offsetof(struct seccomp_data, arch));
    emit(filter, BPF_JMP | BPF_JEQ, OWN_ARCHITECTURE, 1, 0);
    answer(filter, SECCOMP_RET_ERRNO | ENOSYS);
    load(filter, offsetof(struct seccomp_data, nr));
    emit(filter, BPF_JMP | BPF_JGT, LAST_KNOWN_CALL, 0, 1);
    answer(filter, SECCOMP_RET_ERRNO | ENOSYS);
    for (const struct file_call *call = file_calls; call < file_calls + file_call_count; call++) {
        const char *flags = strchr(call->arguments, 'o');
        bool only_reads = call->use == USE_NAME || call->use == USE_CONTENTS;
        if (call->request) trap_if(filter, call, 1, BPF_JEQ, call->request);
        else if (flags && !traps_reading)
            trap_if(filter, call, (size_t)(flags - call->arguments), BPF_JSET,
                    (uint32_t)file_changing_flags());
        else if (!only_reads || traps_reading || file_call_starts_program(call)) trap(filter, call);
    }
    answer(filter, SECCOMP_RET_ALLOW);
}

int confinement_trap_calls(bool traps_reading)
{
    struct filter filter = {0};
    compile(&filter, traps_reading);
    struct sock_fprog program = {filter.length, filter.code};
    unsigned flags = SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_SPEC_ALLOW;
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)) return -1;
    /* Without the first flag, from Linux 5.19, a signal could undo a call that we have made. */
    return (int)syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags | WAIT_KILLABLE_RECV, &program);
}

/* A process can have only one listener, and a container's runtime may be that one. */
bool confinement_can_trap_calls(void)
{
    static enum { UNKNOWN, CAN, CANNOT } ability;
    if (ability == UNKNOWN) {
        int status = 1;
        pid_t child = fork();
        if (child == 0) _exit(confinement_trap_calls(false) < 0);
        if (child > 0) TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
        ability = status ? CANNOT : CAN;
    }
    return ability == CAN;
}
