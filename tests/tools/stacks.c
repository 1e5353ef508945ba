/* The way from a finding to its cause: callers, gdb at the fault, and AddressSanitizer's reports.
 */
#include "support/shell.h"

SUITE(stacks);

#define BUILD(flags) \
    "cp \"$SOURCE/tests/programs/standalone/wrapped.c\" .; " flags " wrapped.c -o wrapped; "
/* Each line number gives way to the comment that marks the line. */
#define MARKED " 2>&1 | by_marks wrapped.c"
#define TERMINAL "python3 \"$SOURCE/tests/support/terminal.py\" "

FOR_EACH_LINE(stacks, name_inlined_and_real_callers_and_those_of_the_allocation,
              "printf '%s\\n' 'gcc oshcc -O'{0,2} 'clang oshcc -O'{0,2}")
{
    skip_if_sanitized();
    if (strstr(line->text, "clang")) only_with_all();
    RUN(70,
        BUILD("OSHCC_CC=%s -g") "oshrun -np 2 --check --check-json found ./wrapped overrun" MARKED,
        line->text);
    EXPECT(strncmp(last.output, "<put>: error: out-of-bounds", 27) == 0);
    SAYS("<store>: note: called from insert");
    SAYS("<overrun>: note: called from main");
    SAYS("<calloc>: note: ");
    SAYS("<make>: note: called from main");
    const json_t *finding = json_array_get(json_object_get(read_json("found"), "findings"), 0),
                 *stack = json_object_get(finding, "stack");
    EXPECT(json_array_size(stack) == 3 && strstr(text_at(finding, "code"), "/* put */"));
    EXPECT(strcmp(text_at(json_array_get(stack, 0), "function"), "store") == 0);
    EXPECT(strstr(text_at(json_array_get(stack, 2), "code"), "/* overrun */"));
}

Test(stacks, both_sides_of_a_race_have_callers_and_other_callers_are_another_finding)
{
    RUN(70, BUILD("oshcc -g -O2") "oshrun -np 3 --races ./wrapped race" MARKED);
    EXPECT(times_said("error: race") == 2);
    SAYS("<first writer>: note: called from race");
    SAYS("<first reader>: note: called from race");
    SAYS("<second writer>: note: called from race");
    RUN(70, BUILD("oshcc --races -O2") "oshrun -np 3 --races ./wrapped race" MARKED);
    EXPECT(times_said("error: race") == 3);
    SAYS("<assignment>: ");
    SAYS("<local writer>: note: called from race");
}

Test(stacks, each_pe_of_a_deadlock_or_time_out_has_its_callers)
{
    RUN(70, BUILD("oshcc -g -O2") "oshrun -np 3 ./wrapped hang" MARKED);
    SAYS("<first waiter>: note: called from main");
    SAYS("<second waiter>: note: called from main");
    RUN(124, "oshrun -np 3 --no-deadlock-detection --timeout 1 ./wrapped hang" MARKED);
    SAYS("<first waiter>: note: called from main");
    SAYS("<second waiter>: note: called from main");
}

Test(stacks, a_profile_tells_callers_apart_when_asked)
{
    RUN(0, BUILD("oshcc -g -O2") "oshrun -np 2 --stats ./wrapped none" MARKED " | tr -s ' '");
    EXPECT(times_said(" 16 128 ") == 2);
    RUN(0, "oshrun -np 2 --stats --callers ./wrapped none" MARKED
           " | awk '/<put>/ { $3 = $4 = \"\"; print }' | sort");
    PRINTS("10 80   <put> from <store> from <five times> shmem_long_p\n"
           "6 48   <put> from <store> from <thrice> shmem_long_p\n");
}

FOR_EACH_LINE(stacks, gdb_stops_in_the_offending_call, "printf '%s\\n' 1 any")
{
    only_with_all();
    skip_if_sanitized();
    RUN(70,
        BUILD("oshcc -g") TERMINAL
        "'oshrun -np 3 --check --gdb %s ./wrapped overrun' %s "
        "'error: out-of-bounds.*[(]gdb[)] $' 'print slot' '= 8' 'set confirm off' '[(]gdb' quit",
        line->text, strcmp(line->text, "any") == 0 ? "" : "'[(]gdb' run");
    EXPECT(times_said("error: out-of-bounds") == 1);
}

Test(stacks, gdb_comes_to_whichever_pe_crashes_or_hangs_and_else_stays_away)
{
    only_with_all();
    skip_if_sanitized();
    RUN(139, BUILD("oshcc -g") TERMINAL
        "'oshrun -np 3 --gdb any ./wrapped crash' "
        "'attaching gdb to PE 1.*[(]gdb[)] $' 'print table' '[)] 0x0' 'set confirm off' "
        "'[(]gdb' quit");
    RUN(70, TERMINAL "'oshrun -np 3 --gdb any ./wrapped hang' 'deadlock.*in await.*[(]gdb[)] $' "
                     "'set confirm off' '[(]gdb' quit");
    RUN(0, TERMINAL "'oshrun -np 3 --gdb any ./wrapped none'");
    PRINTS("");
}

Test(stacks, gdb_comes_to_a_failed_assertion_and_to_a_step_of_a_replay)
{
    only_with_all();
    skip_if_sanitized();
    RUN(0, "echo '#include <assert.h>\n#include <signal.h>\n#include <shmem.h>\nlong x;\n"
           "int main(int count, char **words) { shmem_init(); int mine = 40 + shmem_my_pe();\n"
           "if (count > 1 && mine == 41) raise(SIGTRAP);\n"
           "assert(shmem_long_atomic_fetch_inc(&x, 0) || mine == 40);\n"
           "shmem_finalize(); }' >p.c; oshcc -g p.c -o p; ! oshrun -np 2 --explore ./p");
    RUN(134,
        TERMINAL "'oshrun --replay p.schedule --gdb any ./p' 'attaching gdb to PE 1.*[(]gdb[)] $' "
                 "'set confirm off' '[(]gdb' quit");
    RUN(133, TERMINAL "'oshrun -np 2 --gdb any ./p trap' 'attaching gdb to PE 1.*[(]gdb[)] $' "
                      "'set confirm off' '[(]gdb' quit");
    RUN(134,
        TERMINAL "'oshrun --replay p.schedule --stop-at 1 ./p' 'p.c:7.*[(]gdb[)] $' 'print mine' "
                 "'= 41' 'set confirm off' '[(]gdb' quit");
}

Test(stacks, under_address_sanitizer_an_overrun_names_its_block_once)
{
    skip_if_sanitized();
    RUN(1, BUILD("oshcc -g -fsanitize=address") "oshrun -np 4 ./wrapped local" MARKED);
    EXPECT(times_said("8 bytes past the end of a 64-byte symmetric block") == 1);
    EXPECT(times_said("\n") < 20);
    SAYS("<assignment>: error: out-of-bounds");
    SAYS("<make>: note: called from main");
    LACKS("wild pointer");
}
