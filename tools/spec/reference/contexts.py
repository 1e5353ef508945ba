"""Contexts."""

from reference.entry import Entry, Mistake

ENTRIES = [
    Entry(
        "make a stream of transfers that is ordered on its own",
        {"shmem_ctx_create": ("1.4", "Makes a context, whose transfers are fenced and completed "
                              "apart from all others. Returns 0 on success."),
         "shmem_team_create_ctx": ("1.5", "Makes a context whose PEs are numbered in the team. "
                                   "Returns 0 on success.")},
        parameters={
            "options": "0, or `SHMEM_CTX_SERIALIZED`, `_PRIVATE` and `_NOSTORE` joined by OR.",
            "ctx": "Local. It gets the context, or `SHMEM_CTX_INVALID`.",
            "team": "A team. No other member takes part."},
        on_return="Nothing is completed or ordered. A barrier completes only the default context.",
        mistake=Mistake("Counting on a barrier to complete the new context.", "race",
                        ("shmem_ctx_quiet(ctx);", "")),
        example="""
            static long cell;
            shmem_ctx_t ctx;
            if (shmem_ctx_create(0, &ctx)) shmem_global_exit(1);
            shmem_ctx_long_p(ctx, &cell, 1, right);
            shmem_ctx_quiet(ctx);
            shmem_barrier_all();
            assert(cell == 1);
            shmem_ctx_destroy(ctx);""",
        see="shmem_ctx_destroy shmem_quiet"),
    Entry(
        "destroy a context",
        {"shmem_ctx_destroy": ("1.4", "Completes a context's transfers, and destroys it. "
                               "SHMEM_CTX_INVALID is ignored.")},
        parameters={"ctx": "Not the default one. A private one is destroyed by its own thread."},
        on_return="Its transfers are complete, as after a quiet.",
        mistake=Mistake("Using it afterwards.", "invalid-handle",
                        ("destroy(ctx);", "destroy(ctx); shmem_ctx_quiet(ctx);")),
        example="""
            shmem_ctx_t ctx;
            shmem_ctx_create(SHMEM_CTX_PRIVATE, &ctx);
            shmem_ctx_destroy(ctx);""",
        see="shmem_ctx_create"),
    Entry(
        "a context's team",
        {"shmem_ctx_get_team": ("1.5", "Stores the context's team in `team`. Returns 0 on "
                                "success.")},
        parameters={"ctx": "A context.",
                    "team": "Local. For `SHMEM_CTX_INVALID` it gets `SHMEM_TEAM_INVALID`."},
        on_return="Nothing is completed or ordered.",
        mistake=Mistake("Asking about a context that was destroyed.", "invalid-handle",
                        ("shmem_team_t team;", "shmem_team_t team; shmem_ctx_destroy(ctx);")),
        example="""
            shmem_ctx_t ctx;
            shmem_ctx_create(0, &ctx);
            shmem_team_t team;
            shmem_ctx_get_team(ctx, &team);
            assert(team == SHMEM_TEAM_WORLD);
            shmem_ctx_destroy(ctx);""",
        see="shmem_ctx_create"),
    Entry(
        "announce a burst of transfers",
        {"shmem_ctx_session_start": ("1.6", "Tells the library what is coming on a context, so "
                                     "that it may batch. It changes no result."),
         "shmem_ctx_session_stop": ("1.6", "Ends the context's session. It completes nothing.")},
        parameters={"ctx": "A context.", "options": "0, or `SHMEM_CTX_SESSION_BATCH`.",
                    "config": "Local, or NULL if the mask is 0. `total_ops` counts calls.",
                    "config_mask": "0, or `SHMEM_CTX_SESSION_TOTAL_OPS`."},
        on_return="Nothing is completed or ordered. Here a session has no effect.",
        mistake=Mistake("Taking the stop for a quiet.", "race", ("shmem_quiet();", "")),
        example="""
            static long cell;
            shmem_ctx_session_start(SHMEM_CTX_DEFAULT, SHMEM_CTX_SESSION_BATCH, NULL, 0);
            shmem_long_p(&cell, 1, right);
            shmem_ctx_session_stop(SHMEM_CTX_DEFAULT);
            shmem_quiet();
            shmem_sync_all();
            assert(cell == 1);""",
        see="shmem_quiet"),
]
