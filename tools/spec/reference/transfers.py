"""Puts and gets."""

from reference.entry import Entry, Mistake

PUT = {"dest": "Symmetric: where the data goes on `pe`.", "source": "Local: any memory."}
GET = {"dest": "Local: any memory.", "source": "Symmetric: where the data is on `pe`."}
STRIDES = {"dst": "The stride of `dest`, in elements: 1 or more.",
           "sst": "The stride of `source`, in elements: 1 or more."}
BLOCKS = {"dst": "From one block's start to the next in `dest`, in elements: `bsize` or more.",
          "sst": "The same in `source`.", "bsize": "A block's length, in elements, not bytes.",
          "nblocks": "How many blocks."}
SENT = ("`source` may be reused. The data may still be on its way, and may overtake or be "
        "overtaken, until a fence orders it or a quiet or barrier completes it.")
FETCHED = "The data has arrived. Earlier puts to the same place may not have: complete them first."

ENTRIES = [
    Entry(
        "write an array to another PE",
        {"shmem_put": ("1.0", "Copies `nelems` elements from local `source` to symmetric `dest` "
                       "on `pe`. They have landed after a quiet or barrier.")},
        parameters=PUT, on_return=SENT,
        mistake=Mistake("A count in bytes.", "out-of-bounds", (", 4,", ", sizeof edge,")),
        example="""
            static long halo[4];
            long edge[4] = {me, me, me, me};
            shmem_long_put(halo, edge, 4, right);
            shmem_barrier_all();
            assert(halo[3] == left);""",
        see="shmem_p shmem_put_nbi shmem_put_signal shmem_quiet"),
    Entry(
        "write one value to another PE",
        {"shmem_p": ("1.0", "Writes `value` to symmetric `dest` on `pe`. It is not atomic, and has "
                     "landed after a quiet or barrier.")},
        parameters={**PUT, "value": "What to write."},
        on_return="The value may still be on its way, until a quiet or barrier completes it.",
        mistake=Mistake("A `dest` on the stack.", "not-symmetric", ("static long", "long")),
        example="""
            static long inbox = -1;
            shmem_long_p(&inbox, me, right);
            shmem_barrier_all();
            assert(inbox == left);""",
        see="shmem_put shmem_atomic_set"),
    Entry(
        "start to write an array",
        {"shmem_put_nbi": ("1.3", "Starts a put of `nelems` elements to symmetric `dest` on `pe`. "
                           "Leave `source` alone until a quiet.")},
        parameters=PUT,
        on_return="Nothing is complete. After a quiet or barrier the data has landed, and `source` "
                  "may be reused. A fence orders it, but does not free `source`.",
        mistake=Mistake("Changing `source` before the quiet.", "race", ("shmem_quiet();", "")),
        example="""
            static long inbox[2], outbox[2] = {1, 2};
            shmem_long_put_nbi(inbox, outbox, 2, right);
            shmem_quiet();
            outbox[0] = 3;""",
        see="shmem_put shmem_quiet"),
    Entry(
        "write evenly spaced elements",
        {"shmem_iput": ("1.0", "Puts `nelems` elements, `sst` apart in `source`, to places `dst` "
                        "apart in symmetric `dest` on `pe`. Strides are in elements.")},
        parameters={**PUT, **STRIDES}, on_return=SENT,
        mistake=Mistake("A stride in bytes.", "out-of-bounds",
                        ("column, 3,", "column, sizeof matrix[0],")),
        example="""
            static long matrix[2][3];
            long column[2] = {7, 8};
            shmem_long_iput(&matrix[0][1], column, 3, 1, 2, right);
            shmem_barrier_all();
            assert(matrix[1][1] == 8);""",
        see="shmem_ibput shmem_iget"),
    Entry(
        "write evenly spaced blocks",
        {"shmem_ibput": ("1.6", "Puts `nblocks` blocks of `bsize` elements to symmetric `dest` on "
                         "`pe`. `dst` and `sst` are in elements, from start to start.")},
        parameters={**PUT, **BLOCKS}, on_return=SENT,
        mistake=Mistake("A stride that counts blocks, or only the gap.", "invalid-argument",
                        ("tile, 3, 2,", "tile, 3, 1,")),
        example="""
            static long matrix[2][3];
            long tile[] = {1, 2, 3, 4};
            shmem_long_ibput(matrix[0], tile, 3, 2, 2, 2, right);
            shmem_barrier_all();
            assert(matrix[1][0] == 3 && matrix[0][2] == 0);""",
        see="shmem_iput shmem_ibget"),
    Entry(
        "read an array from another PE",
        {"shmem_get": ("1.0", "Copies `nelems` elements from symmetric `source` on `pe` to local "
                       "`dest`, and waits for them.")},
        parameters=GET, on_return=FETCHED,
        mistake=Mistake("Reading before the other PE has written.", "race",
                        ("shmem_barrier_all();", "")),
        example="""
            static long results[2];
            long theirs[2];
            results[1] = me;
            shmem_barrier_all();
            shmem_long_get(theirs, results, 2, right);
            assert(theirs[1] == right);""",
        see="shmem_g shmem_get_nbi"),
    Entry(
        "read one value from another PE",
        {"shmem_g": ("1.0", "Returns the value of symmetric `source` on `pe`. It is not atomic.")},
        parameters=GET, on_return=FETCHED,
        mistake=Mistake("A get and a put that are meant as one update.", "race",
                        ("== 5);", "== 5); shmem_long_p(&limit, 5, 0);")),
        example="""
            static long limit = 5;
            assert(shmem_long_g(&limit, 0) == 5);""",
        see="shmem_get shmem_atomic_fetch"),
    Entry(
        "start to read an array",
        {"shmem_get_nbi": ("1.3", "Starts a get of `nelems` elements from symmetric `source` on "
                           "`pe`. They are in `dest` after a quiet.")},
        parameters=GET,
        on_return="Nothing is complete until a quiet or barrier. A fence does not order it.",
        mistake=Mistake("Reading `dest` before the quiet.", "race", ("shmem_quiet();", "")),
        example="""
            static long table[2] = {1, 2}, copy[2];
            shmem_long_get_nbi(copy, table, 2, right);
            shmem_quiet();
            assert(copy[1] == 2);""",
        see="shmem_get shmem_quiet"),
    Entry(
        "read evenly spaced elements",
        {"shmem_iget": ("1.0", "Gets `nelems` elements, `sst` apart in symmetric `source` on `pe`, "
                        "to places `dst` apart in `dest`. Strides are in elements.")},
        parameters={**GET, **STRIDES}, on_return=FETCHED,
        mistake=Mistake("Swapping the strides: that of `dest` comes first.", "out-of-bounds",
                        ("1, 3, 2,", "3, 1, 2,")),
        example="""
            static long matrix[2][3] = {{1, 2, 3}, {4, 5, 6}}, column[2];
            shmem_long_iget(column, &matrix[0][1], 1, 3, 2, right);
            assert(column[1] == 5);""",
        see="shmem_ibget shmem_iput"),
    Entry(
        "read evenly spaced blocks",
        {"shmem_ibget": ("1.6", "Gets `nblocks` blocks of `bsize` elements from symmetric `source` "
                         "on `pe`. `dst` and `sst` are in elements, from start to start.")},
        parameters={**GET, **BLOCKS}, on_return=FETCHED,
        mistake=Mistake("A `bsize` in bytes.", "invalid-argument",
                        ("3, 2, 2,", "3, 2 * sizeof(long), 2,")),
        example="""
            static long matrix[2][3] = {{1, 2, 3}, {4, 5, 6}};
            long tile[4];
            shmem_long_ibget(tile, matrix[0], 2, 3, 2, 2, right);
            assert(tile[2] == 4);""",
        see="shmem_iget shmem_ibput"),
]
