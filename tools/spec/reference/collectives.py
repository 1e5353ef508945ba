"""Collectives on teams."""

from reference.entry import Entry, Mistake

BUFFERS = {"dest": "Symmetric, and free to be written on all members before any calls.",
           "source": "Symmetric."}
COUNT = "In elements, or in bytes for the `mem` form"
EXCHANGE = {
    "nelems": f"{COUNT}: what goes to each member, not the total.",
    "dst": "The stride of `dest`, in elements: 1 or more.",
    "sst": "The stride of `source`, in elements: 1 or more."}
DONE = ("This member's `dest` is complete, and its `source` may be reused. It is no barrier, and "
        "completes no earlier put.")
OK = "Returns 0 on success."
REDUCTIONS = {"sum": "sum", "prod": "product", "min": "least", "max": "greatest",
              "and": "bitwise AND", "or": "bitwise OR", "xor": "bitwise XOR"}

ENTRIES = [
    Entry(
        "wait for all PEs and their transfers",
        {"shmem_barrier_all": ("1.0", "Completes this PE's transfers on the default context, and "
                               "waits until all PEs have done so.")},
        on_return="Every PE's earlier stores, and its transfers on the default context, can be "
                  "seen by all.",
        mistake=Mistake("Calling it on only some PEs.", "deadlock",
                        ("shmem_barrier_all", "if (me) shmem_barrier_all")),
        example="""
            static long cell;
            shmem_long_p(&cell, 1, right);
            shmem_barrier_all();
            assert(cell == 1);""",
        see="shmem_team_sync shmem_quiet shmem_barrier"),
    Entry(
        "wait for a team's members, but not their transfers",
        {"shmem_team_sync": ("1.5", "Waits until all members have called it. It completes no put. "
                             + OK),
         "shmem_sync_all": ("1.4", "Waits until all PEs have called it. It completes no put.")},
        notes="In C11 and C++, `shmem_sync(team)` means `shmem_team_sync`.",
        on_return="All members have arrived, and their earlier stores can be seen.",
        mistake=Mistake("Taking it for a barrier, with no quiet before it.", "race",
                        ("shmem_quiet();", "")),
        example="""
            static long cell;
            shmem_long_p(&cell, 1, right);
            shmem_quiet();
            shmem_team_sync(SHMEM_TEAM_WORLD);
            assert(cell == 1);""",
        see="shmem_barrier_all shmem_barrier"),
    Entry(
        "copy from one member to all",
        {"shmem_broadcast": ("1.5", "Copies `nelems` elements from the root's symmetric `source` "
                             f"to symmetric `dest` on all members, the root too. {OK}")},
        parameters={**BUFFERS, "nelems": f"{COUNT}.", "PE_root": "The root's number in the team."},
        on_return=DONE,
        mistake=Mistake("Calling it only on the root.", "deadlock",
                        ("shmem_long_b", "if (me == 0) shmem_long_b")),
        example="""
            static long chosen, limit;
            if (me == 0) chosen = 1000;
            shmem_long_broadcast(SHMEM_TEAM_WORLD, &limit, &chosen, 1, 0);
            assert(limit == 1000);""",
        see="shmem_broadcast32"),
    Entry(
        "join all members' arrays",
        {"shmem_collect": ("1.5", "Joins the members' symmetric `source` arrays in symmetric "
                           f"`dest`, in team order. `nelems` elements may differ by member. {OK}"),
         "shmem_fcollect": ("1.5", "Joins `nelems` elements of each member's symmetric `source` in "
                            f"symmetric `dest`, in team order. {OK}")},
        parameters={**BUFFERS, "nelems": f"{COUNT}: this member's part, not the total."},
        on_return=DONE,
        mistake=Mistake("A `dest` with room for only one part.", "out-of-bounds",
                        ("npes * sizeof", "sizeof")),
        example="""
            static long mine;
            long *all = shmem_malloc(npes * sizeof *all);
            mine = me;
            shmem_long_fcollect(SHMEM_TEAM_WORLD, all, &mine, 1);
            assert(all[right] == right);
            shmem_free(all);""",
        see="shmem_collect32"),
    Entry(
        "send each member a block of its own",
        {"shmem_alltoall": ("1.5", "Sends block i of symmetric `source`, of `nelems` elements, to "
                            f"member i, whose symmetric `dest` has them in team order. {OK}"),
         "shmem_alltoalls": ("1.5", "As shmem_alltoall, with the elements `sst` apart in `source` "
                             "and `dst` apart in `dest`.")},
        parameters={**BUFFERS, **EXCHANGE}, on_return=DONE,
        mistake=Mistake("Exchanging in place.", "overlap", ("in, out,", "out, out,")),
        example="""
            long *out = shmem_malloc(npes * sizeof *out), *in = shmem_malloc(npes * sizeof *in);
            for (int i = 0; i < npes; i++) out[i] = 100 * me + i;
            shmem_long_alltoall(SHMEM_TEAM_WORLD, in, out, 1);
            assert(in[right] == 100 * right + me);
            shmem_free(in);
            shmem_free(out);""",
        see="shmem_alltoall32"),
    Entry(
        "combine a value from each member",
        {f"shmem_{op}_reduce": ("1.5", f"Gives each member's symmetric `dest` the {result} of the "
                                f"members' `source`, for each of `nreduce` elements. {OK}")
         for op, result in REDUCTIONS.items()},
        parameters={**BUFFERS, "source": "Symmetric. It may be `dest`, but not overlap it.",
                    "nreduce": "In elements: the arrays' length, not the number of PEs."},
        notes="The standard fixes no order, so floating-point results may differ between runs.",
        on_return=DONE,
        mistake=Mistake("Passing the number of PEs as the count.", "out-of-bounds",
                        ("&one, 1", "&one, npes")),
        example="""
            static long one = 1, total;
            shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &total, &one, 1);
            assert(total == npes);""",
        see="shmem_sum_inscan shmemx_sum_exact shmem_sum_to_all"),
    Entry(
        "running sums over the members",
        {"shmem_sum_inscan": ("1.6", "Gives symmetric `dest` the sum of `source` over the members "
                              f"up to and with this one, for each of `nelems` elements. {OK}"),
         "shmem_sum_exscan": ("1.6", "Gives symmetric `dest` the sum of `source` over the members "
                              f"before this one, for each of `nelems` elements. {OK}")},
        parameters={**BUFFERS, "source": "Symmetric. It may be `dest`, but not overlap it.",
                    "nelems": "In elements. Each is scanned over the members, on its own."},
        on_return=f"{DONE} An exclusive scan gives the first member 0.",
        mistake=Mistake("Expecting a scan along each member's array, with counts that differ.",
                        "collective-mismatch", ("&count, 1", "&count, me > 0")),
        example="""
            static long count = 10, offset;
            shmem_long_sum_exscan(SHMEM_TEAM_WORLD, &offset, &count, 1);
            assert(offset == 10 * me);""",
        see="shmem_sum_reduce shmemx_sum_inscan_by_key"),
]
