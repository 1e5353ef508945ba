"""Collectives on active sets (deprecated)."""

from reference.collectives import BUFFERS, DONE, EXCHANGE, REDUCTIONS
from reference.entry import Entry, Mistake

WORDS = "In words of 32 or 64 bits, as the name says"
BUSY = f"{DONE} Other members may still be using `pSync`."


def sized(verb: str, version: str, brief: str) -> dict[str, tuple[str, str]]:
    return {f"shmem_{verb}{bits}": (version, brief.replace("words", f"{bits}-bit words"))
            for bits in (32, 64)}


ENTRIES = [
    Entry(
        "wait for an active set",
        {"shmem_barrier": ("1.0", "Completes this PE's transfers on the default context, and waits "
                           "until the active set has done so."),
         "shmem_sync": ("1.4", "Waits for an active set, or with one argument for a team. It "
                        "completes no put.")},
        deprecated="1.5",
        on_return="All members have arrived. After the barrier, their transfers are complete. "
                  "`pSync` may be used again at once for the same call on the same set.",
        mistake=Mistake("A stride where its logarithm belongs.", "invalid-argument",
                        ("(0, 0, npes", "(0, 1, npes")),
        example="""
            static long psync[SHMEM_SYNC_SIZE] = {SHMEM_SYNC_VALUE};
            shmem_barrier(0, 0, npes, psync);""",
        see="shmem_team_sync shmem_barrier_all shmem_team_split_strided"),
    Entry(
        "copy from one PE of an active set to the others",
        sized("broadcast", "1.0", "Copies `nelems` words from the root's symmetric `source` to "
              "symmetric `dest` on the others. The root's `dest` is left alone."),
        parameters={**BUFFERS, "nelems": f"{WORDS}.",
                    "PE_root": "The root's place in the set, from 0, and not its PE number."},
        deprecated="1.5", on_return=BUSY,
        mistake=Mistake("Using `pSync` again before all members have left the last call.", "psync",
                        ("assert(", "shmem_broadcast64(&chosen, &limit, 1, 1, 0, 0, npes, psync); "
                         "assert(")),
        example="""
            static long psync[SHMEM_SYNC_SIZE] = {SHMEM_SYNC_VALUE}, chosen = 7, limit;
            shmem_broadcast64(&limit, &chosen, 1, 0, 0, 0, npes, psync);
            assert(limit == (me == 0 ? 0 : 7));""",
        see="shmem_broadcast"),
    Entry(
        "join the arrays of an active set",
        {**sized("collect", "1.0", "Joins the set's symmetric `source` arrays in symmetric `dest`. "
                 "`nelems` words may differ by PE."),
         **sized("fcollect", "1.0", "Joins `nelems` words of each PE's symmetric `source` in "
                 "symmetric `dest`.")},
        parameters={**BUFFERS, "nelems": f"{WORDS}: this PE's part, not the total."},
        deprecated="1.5", on_return=BUSY,
        mistake=Mistake("A `pSync` that is too short.", "psync", ("[SHMEM_SYNC_SIZE]", "[1]")),
        example="""
            static long psync[SHMEM_SYNC_SIZE] = {SHMEM_SYNC_VALUE}, mine = 7;
            long *all = shmem_malloc(npes * sizeof *all);
            shmem_fcollect64(all, &mine, 1, 0, 0, npes, psync);
            assert(all[npes - 1] == 7);
            shmem_free(all);""",
        see="shmem_collect"),
    Entry(
        "send each PE of an active set a block of its own",
        {**sized("alltoall", "1.3", "Sends block i of symmetric `source`, of `nelems` words, to "
                 "the set's PE i, whose symmetric `dest` has them in order."),
         **sized("alltoalls", "1.3", "An all-to-all of `nelems` words for each PE, `sst` apart in "
                 "symmetric `source` and `dst` apart in symmetric `dest`.")},
        parameters={**BUFFERS, **EXCHANGE, "nelems": f"{WORDS}: what goes to each PE."},
        deprecated="1.5", on_return=BUSY,
        mistake=Mistake("Passing the total as the count.", "out-of-bounds",
                        ("out, 1,", "out, npes,")),
        example="""
            static long psync[SHMEM_SYNC_SIZE] = {SHMEM_SYNC_VALUE};
            long *out = shmem_calloc(npes, sizeof *out), *in = shmem_malloc(npes * sizeof *in);
            shmem_alltoall64(in, out, 1, 0, 0, npes, psync);
            shmem_free(in);
            shmem_free(out);""",
        see="shmem_alltoall"),
    Entry(
        "combine a value from each PE of an active set",
        {f"shmem_{op}_to_all": ("1.0", f"Gives symmetric `dest` the {result} of the active set's "
                                "`source`, for each of `nreduce` elements.")
         for op, result in REDUCTIONS.items()},
        parameters={**BUFFERS, "nreduce": "In elements.",
                    "pWrk": "Symmetric: `nreduce / 2 + 1` elements, and at least "
                            "`SHMEM_REDUCE_MIN_WRKDATA_SIZE`."},
        deprecated="1.5", on_return=f"{DONE} Other members may still be using `pSync` and `pWrk`.",
        mistake=Mistake("A `pSync` that was not set up.", "psync", ("{SHMEM_SYNC_VALUE}", "{-7}")),
        example="""
            static long psync[SHMEM_SYNC_SIZE] = {SHMEM_SYNC_VALUE};
            static long work[SHMEM_REDUCE_MIN_WRKDATA_SIZE], one = 1, total;
            shmem_long_sum_to_all(&total, &one, 1, 0, 0, npes, work, psync);
            assert(total == npes);""",
        see="shmem_sum_reduce"),
]
