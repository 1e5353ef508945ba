/* The system calls that name files. */
#include "sandbox/calls.h"

#include <fcntl.h>
#include <linux/fs.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <sys/syscall.h>
#include <utime.h>

enum { CALL_FCHMODAT2 = 452, TWO_TIMES = 2 * sizeof(struct timespec) };

const struct file_call file_calls[] = {
    {SYS_openat, "dpo-", USE_OPENING},
    {SYS_openat2, "dph-", USE_OPENING},
    {SYS_newfstatat, "dpOa", USE_NAME, sizeof(struct stat)},
    {SYS_statx, "dpa-O", USE_NAME, sizeof(struct statx)},
    {SYS_statfs, "pO", USE_NAME, sizeof(struct statfs)},
    {SYS_faccessat, "dp-", USE_NAME},
    {SYS_faccessat2, "dp-a", USE_NAME},
    {SYS_readlinkat, "dlO-", USE_NAME},
    {SYS_getxattr, "psO-", USE_NAME},
    {SYS_lgetxattr, "lsO-", USE_NAME},
    {SYS_listxattr, "pO-", USE_NAME},
    {SYS_llistxattr, "lO-", USE_NAME},
    {SYS_chdir, "p", USE_NAME, .is_personal = true},
    {SYS_inotify_add_watch, "-p", USE_NAME, .is_personal = true},
    {SYS_connect, "-u-", USE_NAME, .is_personal = true},
    {SYS_getdents64, "f", USE_CONTENTS, .is_personal = true},
    {SYS_execve, "p", USE_CONTENTS, .is_personal = true},
    {SYS_execveat, "dp--a", USE_CONTENTS, .is_personal = true},
    {SYS_mkdirat, "dn-", USE_CHANGE},
    {SYS_mknodat, "dn--", USE_CHANGE},
    {SYS_symlinkat, "sdn", USE_CHANGE},
    {SYS_linkat, "dldna", USE_CHANGE},
    {SYS_truncate, "p-", USE_CHANGE},
    {SYS_fchmodat, "dp-", USE_CHANGE},
    {CALL_FCHMODAT2, "dp-a", USE_CHANGE},
    {SYS_fchownat, "dp--a", USE_CHANGE},
    {SYS_utimensat, "dpIa", USE_CHANGE, TWO_TIMES},
    {SYS_setxattr, "psI--", USE_CHANGE},
    {SYS_lsetxattr, "lsI--", USE_CHANGE},
    {SYS_removexattr, "ps", USE_CHANGE},
    {SYS_lremovexattr, "ls", USE_CHANGE},
    {SYS_fchmod, "f", USE_CHANGE, .is_personal = true},
    {SYS_fchown, "f", USE_CHANGE, .is_personal = true},
    {SYS_fsetxattr, "f", USE_CHANGE, .is_personal = true},
    {SYS_fremovexattr, "f", USE_CHANGE, .is_personal = true},
    {SYS_ioctl, "f", USE_CHANGE, .is_personal = true, .request = FS_IOC_SETFLAGS},
    {SYS_ioctl, "f", USE_CHANGE, .is_personal = true, .request = FS_IOC_FSSETXATTR},
    {SYS_bind, "-u-", USE_CHANGE, .is_personal = true},
    {SYS_unlinkat, "dn-", USE_REMOVAL},
    {SYS_renameat, "dndn", USE_MOVE},
    {SYS_renameat2, "dndn-", USE_MOVE},
    {SYS_io_uring_setup, "", USE_UNKNOWN},
    {SYS_open_by_handle_at, "", USE_UNKNOWN},
    {SYS_chroot, "", USE_UNKNOWN},
    {SYS_pivot_root, "", USE_UNKNOWN},
    {SYS_mount, "", USE_UNKNOWN},
    {SYS_move_mount, "", USE_UNKNOWN},
    {SYS_acct, "", USE_UNKNOWN},
    {SYS_swapon, "", USE_UNKNOWN},
#ifdef SYS_open /* Newer architectures have only the calls above. */
    {SYS_open, "po-", USE_OPENING},
    {SYS_creat, "p-", USE_OPENING},
    {SYS_stat, "pO", USE_NAME, sizeof(struct stat)},
    {SYS_lstat, "lO", USE_NAME, sizeof(struct stat)},
    {SYS_access, "p-", USE_NAME},
    {SYS_readlink, "lO-", USE_NAME},
    {SYS_getdents, "f", USE_CONTENTS, .is_personal = true},
    {SYS_mkdir, "n-", USE_CHANGE},
    {SYS_mknod, "n--", USE_CHANGE},
    {SYS_symlink, "sn", USE_CHANGE},
    {SYS_link, "ln", USE_CHANGE},
    {SYS_chmod, "p-", USE_CHANGE},
    {SYS_chown, "p--", USE_CHANGE},
    {SYS_lchown, "l--", USE_CHANGE},
    {SYS_utime, "pI", USE_CHANGE, sizeof(struct utimbuf)},
    {SYS_utimes, "pI", USE_CHANGE, TWO_TIMES},
    {SYS_futimesat, "dpI", USE_CHANGE, TWO_TIMES},
    {SYS_unlink, "n", USE_REMOVAL},
    {SYS_rmdir, "n", USE_REMOVAL},
    {SYS_rename, "nn", USE_MOVE},
#endif
};
const size_t file_call_count = SOLO_COUNT(file_calls);

const struct file_call *file_call_numbered(long number)
{
    for (size_t i = 0; i < file_call_count; i++)
        if (file_calls[i].number == number) return &file_calls[i];
    return NULL;
}

bool file_call_starts_program(const struct file_call *call)
{
    return call->number == SYS_execve || call->number == SYS_execveat;
}

int file_changing_flags(void) { return O_WRONLY | O_RDWR | O_CREAT | O_TRUNC; }
