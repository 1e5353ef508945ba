"""Reproducible reductions (extensions)."""

from reference.collectives import BUFFERS, DONE, OK, REDUCTIONS
from reference.entry import Entry, Mistake

KEYED = {"keys": "Local: `count` keys.", "values": "Local: `count` values.",
         "key_stride": "In elements. It may be 0 or negative.",
         "value_stride": "In elements. It may be 0 or negative.",
         "count": "This member's elements. It may differ between members, and be 0."}
RUNS = ("The members' arrays, joined in team order, form one sequence. A run is a stretch of equal "
        "keys in it, and may span members.")
LOCAL = "This member's results are complete. It is no barrier, and completes no earlier put."

ENTRIES = [
    Entry(
        "a reduction in a fixed order",
        {f"shmemx_{op}_reduce_ordered": ("", f"As shmem_{op}_reduce on symmetric arrays of "
                                         "`nreduce` elements, strictly in team order.")
         for op in ("sum", "prod")},
        parameters={**BUFFERS, "source": "Symmetric. It may be `dest`.", "nreduce": "In elements."},
        on_return=DONE,
        mistake=Mistake("Expecting the same bits with another number of PEs. That takes an exact "
                        "sum."),
        example="""
            static double half = 0.5, total;
            shmemx_double_sum_reduce_ordered(SHMEM_TEAM_WORLD, &total, &half, 1);
            assert(total == npes / 2.0);""",
        see="shmemx_sum_exact shmem_sum_reduce"),
    Entry(
        "a sum that is rounded only once",
        {"shmemx_sum_exact": ("", "Gives `result` the sum of all members' `count` local `values`, "
                              f"rounded once, whatever their order or split. {OK}")},
        parameters={**KEYED, "result": "Local: one value."}, on_return=LOCAL,
        mistake=Mistake("Adding up each member's part first, which rounds."),
        example="""
            double terms[] = {1e20, 1, -1e20}, total;
            shmemx_double_sum_exact(SHMEM_TEAM_WORLD, &total, terms, 3);
            assert(total == npes);""",
        see="shmemx_sum_reduce_ordered"),
    Entry(
        "combine each run of equal keys",
        {f"shmemx_{op}_reduce_by_key": ("", f"Gives the key and the {REDUCTIONS[op]} of each run "
                                        f"of equal `keys` to the member where it starts. {OK}")
         for op in ("sum", "prod", "min", "max")},
        parameters={**KEYED, "keys_out": "Local: room for `count` keys.",
                    "values_out": "Local: room for `count` values.",
                    "count_out": "Local: it gets how many runs start on this member."},
        notes=RUNS, on_return=LOCAL,
        mistake=Mistake("Expecting equal keys that are apart to be combined. Sort them first."),
        example="""
            int64_t keys[] = {7, 7}, run_keys[2];
            long values[] = {1, 2}, sums[2];
            size_t runs;
            shmemx_long_sum_reduce_by_key(SHMEM_TEAM_WORLD, run_keys, sums, &runs,
                                          keys, values, 1, 1, 2);
            assert(me == 0 ? runs == 1 && sums[0] == 3 * npes : runs == 0);""",
        see="shmemx_sum_inscan_by_key"),
    Entry(
        "running sums within each run of equal keys",
        {f"shmemx_sum_{kind}_by_key": ("", "Gives each of `count` local elements the sum of its "
                                       f"run of equal `keys` {extent} itself. {OK}")
         for kind, extent in (("inscan", "up to and with"), ("exscan", "before"))},
        parameters={**KEYED, "dest": "Local: `count` contiguous values."},
        notes=RUNS, on_return=LOCAL,
        mistake=Mistake("Skipping the call on a member that has no elements.",
                        "deadlock", ("shmemx_long", "if (me) shmemx_long")),
        example="""
            int64_t key = 7;
            long one = 1, ranks[2];
            shmemx_long_sum_exscan_by_key(SHMEM_TEAM_WORLD, ranks, &key, &one, 0, 0, 2);
            assert(ranks[1] == 2 * me + 1);""",
        see="shmemx_sum_reduce_by_key shmem_sum_inscan"),
    Entry(
        "a timer",
        {"shmemx_wtime": ("", "Returns the seconds since some fixed moment in the past. It may be "
                          "called at any time.")},
        notes="Other libraries have it too, and the portable extensions lack it. Under "
              "`oshrun --network` it gives the predicted time.",
        on_return="Nothing is completed or ordered.",
        mistake=Mistake("Stopping the timer before a quiet, while puts are still on their way."),
        example="""
            double start = shmemx_wtime();
            shmem_barrier_all();
            assert(shmemx_wtime() >= start);"""),
    Entry(
        "where the launcher is",
        {"shmemx_launcher_path": ("", "Returns the path of the oshrun that belongs to this "
                                  "library. It may be called at any time.")},
        notes="It is for test runners, and the portable extensions lack it.",
        on_return="The string lasts for good.",
        mistake=Mistake("Running whichever oshrun is on the PATH, which may be another library's."),
        example="""
            puts(shmemx_launcher_path());"""),
]
