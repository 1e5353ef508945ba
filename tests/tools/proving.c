/* No wrong program is proved, and no correct one fails. */
#include "support/shell.h"

SUITE(proving);

SCRIPT_TESTS(proving)

#define WITH_CASES "source \"$SOURCE/tests/scripts/proving.bash\"; "

FOR_EACH_LINE(proving, no_wrong_program_is_proved, "ls tests/proofs/*.c")
{
    skip_if_sanitized();
    RUN(0, WITH_CASES "search_case \"$SOURCE/%s\"", line->text);
}

FOR_EACH_LINE(proving, no_correct_program_fails, "ls tests/habits/*.c")
{
    skip_if_sanitized();
    RUN(0, WITH_CASES "pass_case \"$SOURCE/%s\"", line->text);
}
