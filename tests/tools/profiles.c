/* --stats, --trace and --report. tests/browser looks at the report in a browser. */
#include "support/shell.h"

SUITE(profiles);

/* Counts the events of one routine in the file "trace", and leaves the last of them in `found`. */
static int count_events(const char *routine, json_t **found)
{
    size_t index;
    json_t *event, *events = json_object_get(read_json("trace"), "traceEvents");
    int count = 0;
    json_array_foreach(events, index, event) {
        if (strcmp(text_at(event, "name"), routine) != 0 ||
            json_object_get(json_object_get(event, "args"), "unreturned"))
            continue;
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
    only_with_all();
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

Test(profiles, a_minority_that_waits_stands_out)
{
    RUN(0, "oshrun -np 8 --stats scenarios few_wait");
    SAYS("PEs 0-2 wait for PEs 3-7");
}

FOR_EACH_LINE(profiles, polling_is_waiting, "printf '%s\\n' test get fetch naps")
{
    only_with_all();
    json_t *event;
    RUN(0, "oshrun -np 2 --stats --trace trace scenarios polls_for_a_sleeper %s", line->text);
    SAYS("wait for PE 1");
    LACKS("tiny");
    EXPECT(count_events("polling loop", &event) == 1 && number_at(event, "pid") == 0);
}

Test(profiles, work_between_polls_and_the_rereading_of_a_constant_are_not_waiting)
{
    only_with_all();
    json_t *event;
    RUN(0, "oshrun -np 2 --stats --trace trace scenarios polls_for_a_sleeper works");
    EXPECT(count_events("polling loop", &event) == 0);
    RUN(0, "oshrun -np 2 --stats --trace trace scenarios rereads_a_constant");
    SAYS("200000 tiny transfers with shmem_long_g, most of them on one word, 'flag' on PE 1");
    EXPECT(count_events("polling loop", &event) == 0);
}

Test(profiles, what_never_returned_counts_up_to_the_end)
{
    size_t index, count = 0;
    json_t *event;
    RUN(143, "oshrun -np 3 --stats --trace trace scenarios waits_until_interrupted >out & await "
             "has_lines 1 out; kill $!; wait $!");
    SAYS("PEs 1-2 were still in shmem_long_wait_until at ");
    LACKS("evenly");
    const json_t *trace = read_json("trace");
    json_array_foreach(json_object_get(trace, "traceEvents"), index, event)
        count += json_object_get(json_object_get(event, "args"), "unreturned") &&
                 json_number_value(json_object_get(event, "dur")) > 1e5;
    EXPECT(count == 2 &&
           strstr(text_at(json_object_get(trace, "otherData"), "failure"), "SIGTERM"));
    EXPECT(count_events("the job has failed", &event) == 3);
    RUN(124,
        "oshrun -np 2 --stats --no-deadlock-detection --timeout 1 scenarios polls_for_ever get");
    SAYS("PEs 0-1 were still polling with shmem_long_g at ");
}

Test(profiles, a_hot_lock_is_named_before_the_transfers_under_it)
{
    RUN(0, "oshrun -np 4 --stats scenarios queues_for_a_lock");
    const char *lock = strstr(last.output, "wait for the lock at 'lock'");
    EXPECT(lock && strstr(lock, "shmem_long_p, most of them on one word, 'counter' on PE 0"));
    LACKS("contiguous");
}

Test(profiles, a_line_has_one_row_and_atomics_get_advice)
{
    RUN(0, "oshrun -np 2 --stats scenarios many_calls_on_one_line");
    SAYS("makes 1800 tiny transfers with shmem_long_p");
    SAYS("makes 100000 tiny atomics with shmem_long_atomic_inc, most of them on 'counter' on PE 0");
}
