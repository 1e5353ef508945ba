/* --network and --scale. Times here are virtual, and nearly all of each is the network's. */
#include "options/counts.h"
#include "options/network.h"
#include "support/shell.h"

#include <math.h>
#include <stdio.h>

SUITE(networks);

SCRIPT_TESTS(networks)

#define SLOW "--network \"$SOURCE/tests/networks/slow.network\""

/* The PEs, the milliseconds, a line to add to the network, the options, and the case. */
FOR_EACH_LINE(networks, match_their_closed_forms,
              "printf '%s\\n' '2 200 # - blocking_gets' '2 200 # - quiet_puts' '2 2 # - "
              "nonblocking_gets' '2 2 # - plain_puts' "
              "'2 20 # - ten_laps '{wait,test,fetch,get,loads} '2 72 # - large_put' '8 71 # - "
              "all_to_one' '8 14 # - disjoint_pairs' "
              "'2 10 # - ten_barriers' '16 40 # - ten_barriers' '64 60 # - ten_barriers' '16 20 # "
              "--nodes=4 ten_barriers' "
              "'16 54 # - all_compute' '2 0 # --nodes=1 blocking_gets' '2 0 # --nodes=1 large_put' "
              "'2 42 # - overlap' "
              "'2 1000000 # - long_sleep' '2 5 # - uncontended_lock' '2 7 # - get_from_a_busy_pe' "
              "'2 41 progress=calls - get_from_a_busy_pe' "
              "'2 103 overhead=1ms - plain_puts' '2 101 message_rate=1k/s - plain_puts' '2 200 "
              "local_latency=1ms --nodes=1 blocking_gets'")
{
    char pes[8], expected[16], more[32], options[16], command[64];
    cr_assert(sscanf(line->text, "%7s %15s %31s %15s %63[^\n]", pes, expected, more, options,
                     command) == 5);
    RUN(0,
        "{ cat \"$SOURCE/tests/networks/slow.network\"; echo '%s'; } >n; oshrun -np %s --network n "
        "%s scenarios %s",
        more, pes, options[1] ? options : "", command);
    /* The program's own computing can only add. */
    double ms = strtod(last.output, NULL), wanted = strtod(expected, NULL);
    EXPECT(ms >= 0.98 * wanted - 0.2 && ms <= 1.15 * wanted + 1.5);
    SAYS("oshrun: predicted time on n: ");
}

FOR_EACH_LINE(networks, leave_results_right, "conforming --list | sed -n 's/ any//p' | xargs -n 3")
{
    only_with_all();
    RUN(0,
        "for name in %s; do echo $name; oshrun -np 5 --nodes 1 --network ethernet-10g conforming "
        "$name; done",
        line->text);
}

Test(networks, keep_order_and_combine_with_the_checkers)
{
    RUN(0, "oshrun -np 3 " SLOW " scenarios a_large_put_follows_a_small_one");
    RUN(0, "oshcc --races \"$SOURCE/docs/examples/work_queue.c\" -o queue; oshrun -np 5 --races "
           "--network infiniband-fdr ./queue");
    SAYS("17984 primes");
    LACKS("race:");
    RUN(70, "oshrun -np 2 " SLOW " scenarios await_in_vain any");
    SAYS("error: deadlock:");
    RUN(0, "oshrun -np 2 " SLOW " scenarios call_from_a_thread");
}

Test(networks, cover_the_clocks_of_cxx_and_openmp)
{
    RUN(0, "oshc++ -fopenmp \"$SOURCE/tests/programs/standalone/other_clocks.cpp\" -o clocks; "
           "oshrun -np 1 " SLOW " ./clocks");
    SAYS("3600 3600\n");
}

Test(networks, profiles_are_in_virtual_time)
{
    RUN(0, "oshrun -np 2 " SLOW
           " --stats --trace trace.json --report report.html scenarios many_tiny_gets");
    SAYS("ran for 4");
    SAYS("That would save up to 4");
    const json_t *events = json_object_get(read_json("trace.json"), "traceEvents"),
                 *middle = json_array_get(events, json_array_size(events) / 4);
    EXPECT(fabs(json_number_value(json_object_get(middle, "dur")) - 2000) < 1);
}

Test(networks, scale_gives_a_row_for_each_count_and_a_plot)
{
    RUN(0, "ln -s \"$BUILD/tests/scenarios\" '<b>'; oshrun " SLOW
           " --scale 2,4,...,16 --report plot.html './<b>' ten_barriers 2>table >/dev/null; awk '{ "
           "print $1 }' table | xargs; cat plot.html");
    SAYS("PEs 2 4 8 16\n");
    EXPECT(times_said("<circle") == 4);
    LACKS("<b>");
    RUN(2, "oshrun --scale 2,4 scenarios hello");
}

Test(networks, lists_of_counts_are_continued)
{
    static struct scale_request scale;
    cr_assert(!counts_parse(&scale, "2, 4, 8, ..., 256") && scale.count == 8 &&
              scale.counts[6] == 128);
    cr_assert(!counts_parse(&scale, "2,4,6,...,12") && scale.count == 6 && scale.counts[4] == 10);
    cr_assert(counts_parse(&scale, "2,...,8") && counts_parse(&scale, "0") &&
              counts_parse(&scale, "2,x") && counts_parse(&scale, ""));
}

static struct solo_network read_network(const char *name)
{
    RUN(0, "printf %%s \"$PWD/%s\"", name);
    char *free_costs;
    struct solo_network network = network_read(last.output, &free_costs);
    free(free_costs);
    return network;
}

Test(networks, a_file_is_taken_as_people_type_it)
{
    RUN(0, "printf '\\xef\\xbb\\xbf# ours\\r\\n\\r\\n  LATENCY=1.2 \u00b5s # one way\\r\\nOverhead "
           "= 50ns\\r\\nbandwidth = 200 Gb/s\\r\\n"
           "Message Rate = 20 M/s\\r\\nlocal_bandwidth = 25GB/s\\r\\nlocal-latency = "
           ".1US\\r\\nlocal_message_rate = 1e6 msgs/s' >typed");
    struct solo_network network = read_network("typed");
    const struct solo_link_costs *far = &network.between_hosts, *near = &network.within_host;
    double got[] = {far->latency,   far->overhead, far->per_byte,     far->per_message,
                    near->per_byte, near->latency, near->per_message, near->overhead},
           wanted[] = {1200, 50, 0.04, 50, 0.04, 100, 1000, 0};
    for (size_t i = 0; i < SOLO_COUNT(got); i++)
        cr_expect(fabs(got[i] - wanted[i]) < 1e-9, "%zu: %g", i, got[i]);
}

FOR_EACH_LINE(networks, a_bad_line_is_named,
              "printf '%s\\n' 'latency = '{5,-1us,1\\,2us,nan\\ s,} 'bandwidth = '{25GB,0GB/s} "
              "'latancy = 1us' 'latency 1us' 'progress = no'")
{
    RUN(2, "printf '# a comment\\n%%s\\n' '%s' >bad; oshrun --network bad true", line->text);
    SAYS("bad:2: ");
    SAYS(solo_phrase("%.7s", line->text).text);
}

Test(networks, every_preset_runs_and_is_a_valid_file)
{
    RUN(0, "oshrun --network help >help; for name in $(sed -n 's/^# \\([a-z0-9-]*\\)$/\\1/p' "
           "help); do oshrun -np 2 --network $name scenarios hello; done");
    EXPECT(times_said("predicted time") == 4);
    RUN(2, "oshrun --network infiniband true");
    SAYS("--network help");
}

Test(networks, calibrating_recovers_the_network)
{
    only_with_all_or_sanitizers();
    RUN(0, "oshcc -O2 -std=c99 -Wall -Wextra -Werror --portable=1.4 \"$SOURCE/tools/calibrate.c\" "
           "-o calibrate; oshrun -np 2 " SLOW " ./calibrate >found");
    struct solo_network network = read_network("found");
    cr_assert(fabs(network.between_hosts.latency / 1e6 - 1) < 0.05 &&
              fabs(network.between_hosts.per_byte - 1) < 0.05 && !network.serves_only_in_calls);
}

Test(networks, a_pe_that_dies_after_finalize_holds_nobody_up)
{
    RUN(3, "oshrun -np 3 --timeout 60 " SLOW " scenarios dies_after_finalize");
    RUN(3, "oshrun -np 3 --timeout 60 --explore=5 scenarios dies_after_finalize");
}
