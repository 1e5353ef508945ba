"""Ordering and locks."""

from reference.entry import Entry, Mistake

ENTRIES = [
    Entry(
        "keep writes to a PE in order",
        {"shmem_fence": ("1.0", "Makes this context's earlier puts and atomics to each PE land "
                         "before its later ones to that same PE. It completes nothing.")},
        on_return="Nothing need have landed. Writes to different PEs, and nonblocking gets, stay "
                  "unordered.",
        mistake=Mistake("Using it where a quiet is needed: before a flag that goes to another PE, "
                        "or before reading the data back.", "race",
                        ("shmem_long_p(&cell, 2, right);", "shmem_long_g(&cell, right);")),
        example="""
            static long cell;
            shmem_long_p(&cell, 1, right);
            shmem_fence();
            shmem_long_p(&cell, 2, right);
            shmem_barrier_all();
            assert(cell == 2);""",
        see="shmem_quiet shmem_put_signal"),
    Entry(
        "complete this PE's transfers",
        {"shmem_quiet": ("1.0", "Waits until all of this PE's puts, atomics and nonblocking calls "
                         "on the context are complete."),
         "shmem_pe_quiet": ("1.6", "As shmem_quiet, but only for the `npes` PEs that `target_pes` "
                            "lists.")},
        parameters={"target_pes": "Local: the PEs' numbers.", "npes": "The length of that list."},
        on_return="The writes can be seen by every PE, and the buffers of nonblocking calls are "
                  "free. Other contexts are not covered, and no other PE is told.",
        mistake=Mistake("Leaving it out between a put and a get of the same place.", "race",
                        ("shmem_quiet();", "")),
        example="""
            static long cell;
            shmem_long_p(&cell, 1, right);
            shmem_quiet();
            assert(shmem_long_g(&cell, right) == 1);""",
        see="shmem_fence shmem_barrier_all"),
    Entry(
        "let one PE in at a time",
        {"shmem_set_lock": ("1.0", "Waits for the symmetric `lock`, and takes it. PEs are served "
                            "in the order in which they asked."),
         "shmem_test_lock": ("1.0", "Takes the symmetric `lock` if it is free. Returns 0 if it got "
                             "the lock, and 1 if another PE has it."),
         "shmem_clear_lock": ("1.0", "Completes this PE's transfers on the default context, and "
                              "releases the `lock`.")},
        parameters={"lock": "Symmetric, 0 on all PEs at first, and touched by nothing else."},
        notes="A lock is not re-entrant, and belongs to the PE, not to a thread.",
        on_return="The PE that has taken a lock sees all that earlier holders wrote under it.",
        mistake=Mistake("Reading 0 from `shmem_test_lock` as failure.", "lock-misuse",
                        ("!= 0) shmem_set", "== 0) shmem_set")),
        example="""
            static long lock, product = 1;
            if (shmem_test_lock(&lock) != 0) shmem_set_lock(&lock);
            shmem_long_p(&product, 2 * shmem_long_g(&product, 0), 0);
            shmem_clear_lock(&lock);""",
        see="shmem_atomic_compare_swap"),
]
