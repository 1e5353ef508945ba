"""The symmetric heap."""

from reference.entry import Entry, Mistake

ENTRIES = [
    Entry(
        "allocate symmetric memory",
        {"shmem_malloc": ("1.2", "Returns a symmetric block of `size` bytes, or NULL. All PEs call "
                          "it with the same size."),
         "shmem_calloc": ("1.4", "Returns a zeroed symmetric block of `count` elements of `size` "
                          "bytes, or NULL. All PEs call it alike."),
         "shmem_align": ("1.2", "As shmem_malloc, at a multiple of `alignment` bytes."),
         "shmem_malloc_with_hints": ("1.5", "As shmem_malloc, with a promise of how the block will "
                                     "be used.")},
        parameters={
            "size": "In bytes; for `shmem_calloc`, those of one element.",
            "count": "In elements.",
            "alignment": "In bytes: a power of two, and a multiple of a pointer's size.",
            "hints": "0, or `SHMEM_MALLOC_ATOMICS_REMOTE` and `SHMEM_MALLOC_SIGNAL_REMOTE` joined "
                     "by OR."},
        on_return="It ends with a barrier, so the block can be reached on every PE. A size of 0 "
                  "gives NULL, with no barrier.",
        mistake=Mistake("A size that differs between PEs.", "collective-mismatch",
                        ("calloc(npes", "calloc(npes + me")),
        example="""
            long *slots = shmem_calloc(npes, sizeof *slots);
            shmem_long_p(&slots[me], 1, 0);
            shmem_free(slots);""",
        see="shmem_realloc shmem_free"),
    Entry(
        "resize a symmetric block",
        {"shmem_realloc": ("1.2", "Resizes a symmetric block to `size` bytes, and returns where it "
                           "now is, or NULL. All PEs call it alike.")},
        parameters={"ptr": "A block of the symmetric heap, or NULL to allocate.",
                    "size": "In bytes. 0 frees the block."},
        on_return="The contents are kept, and any new part holds nothing in particular. If there "
                  "is no room, the old block stays. Do not count on a barrier: complete all "
                  "transfers to the block first.",
        mistake=Mistake("Going on with the old pointer.", "use-after-free",
                        ("shmem_long_g(larger", "shmem_long_g(block")),
        example="""
            long *block = shmem_calloc(1, sizeof *block);
            long *larger = shmem_realloc(block, 64 * sizeof *block);
            shmem_barrier_all();
            assert(shmem_long_g(larger, right) == 0);
            shmem_free(larger);""",
        see="shmem_malloc"),
    Entry(
        "free a symmetric block",
        {"shmem_free": ("1.2", "Frees a symmetric block. All PEs call it, for the same block.")},
        parameters={"ptr": "The start of a block of the symmetric heap, or NULL."},
        on_return="It starts with a barrier, so transfers on the default context are complete. "
                  "With NULL it does nothing.",
        mistake=Mistake("A pointer into the block, or one that was freed before.", "invalid-free",
                        ("free(block)", "free(block + 1)")),
        example="""
            long *block = shmem_malloc(4 * sizeof *block);
            shmem_free(block);""",
        see="shmem_malloc"),
]
