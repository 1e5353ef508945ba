/* --stats, --trace and --report. tests/install/browser.py looks at the report in a browser. */
#include "support/shell.h"

SUITE(profiles);

/* Counts the events of one routine in the file "trace", and leaves the last of them in `found`. */
static int count_events(const char *routine, json_t **found)
{
    size_t index;
    json_t *event, *events = json_object_get(read_json("trace"), "traceEvents");
    int count = 0;
    json_array_foreach(events, index, event) {
        if (strcmp(text_at(event, "name"), routine) != 0) continue;
        *found = event;
        count++;
    }
    return count;
}

static json_int_t number_at(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

Test(profiles, statistics_are_exact_and_say_what_stands_out)
{
    RUN(0, "oshrun -np 4 --stats scenarios profiled 2000 2>&1 >/dev/null | tr -s ' '");
    SAYS("peak heap 32 KiB");
    EXPECT(times_said(" 8000 64000 ") == 2 && times_said(" 4 65536 ") == 2);
    SAYS("The others wait for PE 2");
    SAYS("makes 8000 tiny transfers with shmem_long_p");
    SAYS("makes 4 strided transfers with shmem_long_iget");
    LACKS("shmem_long_g");
}

Test(profiles, a_trace_has_each_call_with_its_line_size_and_target)
{
    json_t *event = NULL;
    RUN(0, "oshrun -np 3 --trace trace scenarios profiled 20000");
    cr_assert(count_events("shmem_long_g", &event) == 0);
    cr_assert(count_events("shmem_long_p", &event) == 60000);
    const json_t *arguments = json_object_get(event, "args");
    cr_assert(number_at(arguments, "bytes") == 8 &&
              number_at(arguments, "target") == (number_at(event, "pid") + 1) % 3);
    RUN(0, "place='%s'; sed -n \"${place##*:}p\" \"${place%%:*}\"", text_at(arguments, "source"));
    SAYS("/* tiny */");
}

Test(profiles, past_the_cap_the_timeline_is_cut_and_the_totals_stay)
{
    RUN(0, "oshrun -np 32 --stats --trace trace --report page scenarios profiled 20000 2>&1 | tr "
           "-s ' '; grep -c 'timeline cut here' trace; wc -l <trace");
    SAYS("the timeline is cut after 15625 events");
    SAYS(" 640000 5120000 ");
    SAYS("\n32\n500066\n");
}

Test(profiles, a_job_that_ends_badly_leaves_a_valid_trace)
{
    json_t *event;
    RUN(70, "oshrun -np 5 --trace trace scenarios deadlock");
    cr_assert(count_events("shmem_barrier_all", &event) == 5);
    RUN(143, "oshrun -np 3 --trace trace scenarios linger >pids & await has_lines 3 pids; await "
             "all_in_state S pids; kill $!; wait $!");
    cr_assert(count_events("shmem_barrier_all", &event) == 3);
    EXPECT(shell("oshrun -np 4 --trace trace scenarios crash") != 0);
    cr_assert(count_events("shmem_barrier_all", &event) >= 1);
}

Test(profiles, names_from_the_program_stay_text)
{
    json_t *event = NULL;
    RUN(70, "name='a\"<script>\\b.c'; cp \"$SOURCE\"/tests/mistakes/use-after*.c \"$name\"; oshcc "
            "-g \"$name\" -o odd\n"
            "oshrun -np 2 --check-json found --trace trace --report page ./odd '</script><b>' "
            "$'\\xff'");
    cr_assert(count_events("shmem_malloc", &event) == 2);
    cr_assert(strstr(text_at(json_object_get(event, "args"), "source"), "a\"<script>\\b.c:"));
    read_json("found");
    RUN(1, "grep -F -e '<script>\\' -e '</script><b>' page");
}
