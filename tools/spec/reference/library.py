"""Starting, ending and asking about the job."""

from reference.entry import Entry, Mistake

ENTRIES = [
    Entry(
        "start the library",
        {"shmem_init": ("1.2", "Starts the library. All PEs call it before any other routine."),
         "shmem_init_thread": ("1.4", "Starts the library for a threaded program, and stores the "
                               "level that it gets in `provided`. Returns 0 on success.")},
        parameters={
            "requested": "`SHMEM_THREAD_SINGLE`, `_FUNNELED`, `_SERIALIZED` or `_MULTIPLE`.",
            "provided": "Local. Here it is always `SHMEM_THREAD_MULTIPLE`."},
        on_return="Other PEs' globals can be reached, with their initial values. Since 1.6 calls "
                  "may be repeated, each with its own `shmem_finalize`.",
        mistake=Mistake("Calling another routine first.", "not-initialized",
                        ("int provided;", "int provided; shmem_malloc(8);")),
        example="""
            int provided;
            shmem_init_thread(SHMEM_THREAD_FUNNELED, &provided);
            assert(provided >= SHMEM_THREAD_FUNNELED);
            shmem_finalize();""",
        see="shmem_finalize shmem_query_thread"),
    Entry(
        "ask how the library was started",
        {"shmem_query_thread": ("1.4", "Stores the thread level in `provided`."),
         "shmem_query_initialized": ("1.6", "Stores nonzero in `initialized` if the library is "
                                     "running, else 0. It may be called at any time.")},
        parameters={"provided": "Local.", "initialized": "Local."},
        on_return="The answer is stored. No other PE takes part.",
        mistake=Mistake("Asking for the thread level before the library runs.", "not-initialized",
                        ("shmem_query_initialized", "shmem_query_thread")),
        example="""
            int running;
            shmem_query_initialized(&running);
            if (!running) shmem_init();
            shmem_finalize();""",
        see="shmem_init"),
    Entry(
        "end the library's part of the program",
        {"shmem_finalize": ("1.2", "Waits for all PEs, and releases the heap, teams and contexts. "
                            "The process goes on.")},
        on_return="All PEs have called it, and all transfers are complete. A call that matches an "
                  "inner `shmem_init` is only a barrier.",
        mistake=Mistake("Returning from main without it.", "missing-finalize",
                        ("shmem_finalize();", "")),
        example=r"""
            shmem_init();
            printf("PE %d is done\n", shmem_my_pe());
            shmem_finalize();""",
        see="shmem_init shmem_global_exit"),
    Entry(
        "end the whole job",
        {"shmem_global_exit": ("1.2", "Ends every PE, as exit(status) would. One PE calls it.")},
        parameters={"status": "The job's exit status."},
        on_return="It does not return. Buffered output is written, but transfers may be lost.",
        mistake=Mistake("Leaving alone, while the other PEs wait for this one.", "deadlock",
                        ("shmem_global_exit(0)", "_Exit(0)")),
        example="""
            int has_input = me != 0;
            if (!has_input) shmem_global_exit(0);
            shmem_barrier_all();""",
        see="shmem_finalize"),
    Entry(
        "this PE's number, and how many there are",
        {"shmem_my_pe": ("1.0", "Returns this PE's number, from 0 to shmem_n_pes() - 1."),
         "shmem_n_pes": ("1.0", "Returns the number of PEs in the job.")},
        on_return="Nothing is completed or ordered. The answers never change.",
        mistake=Mistake("Adding 1 for the next PE, with no wrap at the last.", "invalid-pe",
                        (" % shmem_n_pes()", "")),
        example="""
            static int greeting;
            shmem_int_p(&greeting, 1, (shmem_my_pe() + 1) % shmem_n_pes());""",
        see="shmem_team_my_pe"),
    Entry(
        "whether a PE or an address can be reached",
        {"shmem_pe_accessible": ("1.0", "Returns 1 if `pe` is a PE of this job, else 0."),
         "shmem_addr_accessible": ("1.0", "Returns 1 if `addr` is symmetric, so that transfers "
                                   "reach it on `pe`, else 0.")},
        parameters={"pe": "Any number.", "addr": "Any address of this PE."},
        on_return="Nothing is completed or ordered.",
        mistake=Mistake("Taking 1 to mean that loads and stores reach it. Only `shmem_ptr` says "
                        "that."),
        example="""
            static long shared;
            long own = 0;
            assert(shmem_addr_accessible(&shared, right) && !shmem_addr_accessible(&own, right));
            assert(!shmem_pe_accessible(npes));""",
        see="shmem_ptr"),
    Entry(
        "a pointer into another PE's memory",
        {"shmem_ptr": ("1.0", "Returns a pointer to the copy of symmetric `dest` on `pe`, or NULL "
                       "if loads and stores cannot reach it."),
         "shmem_team_ptr": ("1.6", "As shmem_ptr, with `pe` numbered in the team.")},
        parameters={"dest": "Symmetric.", "pe": "The other PE.",
                    "team": "The team in which `pe` is numbered. No other member takes part."},
        on_return="Nothing is completed or ordered. Here the result is NULL only under `--nodes`; "
                  "on a cluster it is for all other hosts.",
        mistake=Mistake("Passing the result to a routine, as if it were symmetric.",
                        "not-symmetric", ("*theirs = 1", "shmem_long_p(theirs, 1, right)")),
        example="""
            static long cell;
            long *theirs = shmem_ptr(&cell, right);
            if (theirs) *theirs = 1;
            else shmem_long_p(&cell, 1, right);
            shmem_barrier_all();
            assert(cell == 1);""",
        see="shmem_pe_accessible"),
    Entry(
        "the standard's version, and the library's name",
        {"shmem_info_get_version": ("1.2", "Stores the version of OpenSHMEM that is implemented."),
         "shmem_info_get_name": ("1.2", "Stores the library's name in `name`, which has "
                                 "SHMEM_MAX_NAME_LEN bytes.")},
        parameters={"major": "Local.", "minor": "Local.",
                    "name": "Local: `SHMEM_MAX_NAME_LEN` bytes."},
        on_return="The answers are stored. No other PE takes part.",
        mistake=Mistake("A buffer that is long enough for this library's name, but not another's."),
        example=r"""
            char name[SHMEM_MAX_NAME_LEN];
            int major, minor;
            shmem_info_get_name(name);
            shmem_info_get_version(&major, &minor);
            printf("%s has OpenSHMEM %d.%d\n", name, major, minor);"""),
    Entry(
        "pause and resume profiling",
        {"shmem_pcontrol": ("1.5", "Pauses this PE's profiling if `level` is 0 or less, and "
                            "resumes it otherwise.")},
        parameters={"level": "Here it steers `--stats`, `--trace` and `--report`. Any further "
                             "arguments are for other profilers."},
        on_return="Nothing is completed or ordered.",
        mistake=Mistake("Calling it on one PE only, so that the others record on."),
        example="""
            shmem_pcontrol(0);
            shmem_barrier_all(); /* not recorded */
            shmem_pcontrol(1);"""),
]
