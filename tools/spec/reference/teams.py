"""Teams."""

from reference.entry import Entry, Mistake

ANY_MEMBER = "A team. No other member takes part."
PARENT = "The team to split. All its members make the call, with the same numbers."
SPLIT = "The new teams can be used at once. Nothing is completed or ordered."

ENTRIES = [
    Entry(
        "make a team of evenly spaced PEs",
        {"shmem_team_split_strided": ("1.5", "Makes a team of `size` PEs of the parent, `stride` "
                                      "apart from `start`. Returns 0 on success.")},
        parameters={
            "parent_team": PARENT, "start": "The first PE's number in the parent.",
            "stride": "In PEs, and not a logarithm. A negative one reverses the order.",
            "size": "How many PEs.", "config": "Local, or NULL if the mask is 0.",
            "config_mask": "0, or `SHMEM_TEAM_NUM_CONTEXTS` to use that field.",
            "new_team": "Local. It gets the team, or `SHMEM_TEAM_INVALID` on a PE outside it."},
        on_return=SPLIT,
        mistake=Mistake("Using the team on a PE that is not in it.", "invalid-handle",
                        ("if (evens != SHMEM_TEAM_INVALID) ", "")),
        example="""
            shmem_team_t evens;
            shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 2, (npes + 1) / 2, NULL, 0, &evens);
            if (evens != SHMEM_TEAM_INVALID) shmem_team_sync(evens);
            shmem_team_destroy(evens);""",
        see="shmem_team_split_2d shmem_team_destroy shmem_barrier"),
    Entry(
        "make the rows and columns of a grid",
        {"shmem_team_split_2d": ("1.5", "Lays the parent out in rows of `xrange` PEs, and gives "
                                 "each PE its row and its column. Returns 0 on success.")},
        parameters={
            "parent_team": PARENT, "xrange": "PEs in a row. The last row may be shorter.",
            **{f"{axis}axis_{name}": text for axis, team in (("x", "row"), ("y", "column"))
               for name, text in (("config", "Local, or NULL if its mask is 0."),
                                  ("mask", "0, or `SHMEM_TEAM_NUM_CONTEXTS`."),
                                  ("team", f"Local. It gets this PE's {team}."))}},
        on_return=SPLIT,
        mistake=Mistake("An `xrange` that differs between PEs.", "collective-mismatch",
                        ("WORLD, 2,", "WORLD, me + 1,")),
        example="""
            shmem_team_t row, column;
            shmem_team_split_2d(SHMEM_TEAM_WORLD, 2, NULL, 0, &row, NULL, 0, &column);
            assert(shmem_team_my_pe(row) == me % 2 && shmem_team_my_pe(column) == me / 2);
            shmem_team_destroy(row);
            shmem_team_destroy(column);""",
        see="shmem_team_split_strided"),
    Entry(
        "numbers of PEs in a team",
        {"shmem_team_my_pe": ("1.5", "Returns this PE's number in the team, or -1 for "
                              "SHMEM_TEAM_INVALID."),
         "shmem_team_n_pes": ("1.5", "Returns the team's size, or -1 for SHMEM_TEAM_INVALID."),
         "shmem_team_translate_pe": ("1.5", "Returns the number in `dest_team` of the PE that is "
                                     "`src_pe` in `src_team`, or -1 if it has none.")},
        parameters={"team": ANY_MEMBER, "src_team": "The team that `src_pe` is a number in.",
                    "src_pe": "A PE's number.", "dest_team": "The team to translate to."},
        on_return="Nothing is completed or ordered.",
        mistake=Mistake("Giving a team's number to a put, which counts in the world. It reaches "
                        "the wrong PE."),
        example="""
            shmem_team_t reversed;
            shmem_team_split_strided(SHMEM_TEAM_WORLD, npes - 1, -1, npes, NULL, 0, &reversed);
            assert(shmem_team_translate_pe(reversed, 0, SHMEM_TEAM_WORLD) == npes - 1);
            shmem_team_destroy(reversed);""",
        see="shmem_my_pe shmem_ctx_create"),
    Entry(
        "read a team's configuration",
        {"shmem_team_get_config": ("1.5", "Stores the fields that `config_mask` names in `config`. "
                                   "Returns 0 on success.")},
        parameters={"team": ANY_MEMBER, "config_mask": "`SHMEM_TEAM_NUM_CONTEXTS`, or 0.",
                    "config": "Local. NULL will do if the mask is 0."},
        on_return="Fields outside the mask are left alone.",
        mistake=Mistake("Passing a mask with no `config`.", "invalid-argument",
                        ("&config)", "NULL)")),
        example="""
            shmem_team_config_t config;
            assert(!shmem_team_get_config(SHMEM_TEAM_WORLD, SHMEM_TEAM_NUM_CONTEXTS, &config));""",
        see="shmem_team_split_strided"),
    Entry(
        "destroy a team",
        {"shmem_team_destroy": ("1.5", "Destroys a team and its shareable contexts. All members "
                                "call it. SHMEM_TEAM_INVALID is ignored.")},
        parameters={"team": "Not a predefined one. Destroy its private contexts first."},
        on_return="The handle is no longer valid. It is no barrier.",
        mistake=Mistake("Destroying a predefined team, or one twice.", "invalid-handle",
                        ("destroy(copy)", "destroy(SHMEM_TEAM_WORLD)")),
        example="""
            shmem_team_t copy;
            shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, npes, NULL, 0, &copy);
            shmem_team_destroy(copy);""",
        see="shmem_team_split_strided"),
]
