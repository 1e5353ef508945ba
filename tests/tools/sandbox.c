/* What a search does with the user's files. */
#include "support/shell.h"

#include <sys/syscall.h>

SUITE(sandbox);

SCRIPT_TESTS(sandbox)

Test(sandbox, works_without_landlock)
{
    forbid_system_call(SYS_landlock_create_ruleset);
    RUN(0, "source $SOURCE/tests/scripts/sandbox.bash; compare_with_real_runs absolute 1 2 3");
}

Test(sandbox, works_on_a_whole_copy_without_seccomp)
{
    forbid_system_call(SYS_seccomp);
    RUN(0,
        "source $SOURCE/tests/scripts/sandbox.bash; compare_with_real_runs inside 1 2 3; cat said");
    SAYS("gets a copy of the working folder");
    forbid_system_call(SYS_landlock_create_ruleset);
    RUN(0, "oshrun -np 2 --explore=2 scenarios hello");
    SAYS("paths outside it are not protected");
}
