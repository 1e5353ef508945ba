"""Other deprecated routines."""

from reference.atomics import UPDATED, WORD
from reference.entry import Entry, Mistake
from reference.waits import ONE, SEEN

ATOMICS = {"fadd": "Adds `value` to", "finc": "Adds 1 to", "swap": "Writes `value` to",
           "cswap": "Writes `value`, if it equals `cond`, to", "add": "Adds `value` to",
           "inc": "Adds 1 to", "set": "Writes `value` to", "fetch": "Reads"}
CACHE = ["udcflush", "udcflush_line", "clear_cache_inv", "set_cache_inv", "clear_cache_line_inv",
         "set_cache_line_inv"]

ENTRIES = [
    Entry(
        "the old way to start",
        {"start_pes": ("1.0", "Starts the library, and finalizes it when the program exits."),
         "_my_pe": ("1.0", "Returns this PE's number."),
         "_num_pes": ("1.0", "Returns the number of PEs.")},
        parameters={"npes": "Not used: the launcher sets the count. Pass 0."}, deprecated="1.2",
        on_return="Other PEs' globals can be reached.",
        mistake=Mistake("Expecting `npes` to choose how many PEs run."),
        example="""
            start_pes(0);
            assert(_my_pe() < _num_pes());""",
        see="shmem_init shmem_my_pe"),
    Entry(
        "the old names of the heap's routines",
        {"shmalloc": ("1.0", "Returns a symmetric block of `size` bytes. All PEs call it alike."),
         "shmemalign": ("1.0", "As shmalloc, at a multiple of `alignment` bytes."),
         "shrealloc": ("1.0", "Resizes a symmetric block to `size` bytes, on all PEs."),
         "shfree": ("1.0", "Frees a symmetric block, on all PEs.")},
        parameters={"size": "In bytes.", "alignment": "In bytes: a power of two.",
                    "ptr": "A block of the symmetric heap."},
        deprecated="1.2", on_return="As for their replacements.",
        mistake=Mistake("Allocating on only some PEs.", "deadlock",
                        ("shmalloc(64)", "me ? NULL : shmalloc(64)")),
        example="""
            void *block = shmalloc(64);
            shfree(block);""",
        see="shmem_malloc"),
    Entry(
        "the old names of the atomics",
        {f"shmem_{name}": ("1.3" if name in ("set", "fetch") else "1.0",
                           f"{action} a symmetric word on `pe`, atomically."
                           + " Returns the old value." * (name not in ("add", "inc", "set")))
         for name, action in ATOMICS.items()},
        parameters={**WORD, "cond": "The value that is expected.", "pe": "The other PE."},
        deprecated="1.4", on_return=UPDATED,
        mistake=Mistake("A word that is not aligned.", "misaligned",
                        ("(next,", "((long *)((char *)next + 4),")),
        example="""
            static long next[2];
            assert(shmem_long_finc(next, 0) < npes);""",
        see="shmem_atomic_add shmem_atomic_set shmem_atomic_compare_swap"),
    Entry(
        "wait for a word to change",
        {"shmem_wait": ("1.0", "Waits until this PE's symmetric `ivar` differs from `cmp_value`.")},
        parameters={**ONE, "cmp_value": "The value that it must no longer have."},
        deprecated="1.4", on_return=SEEN,
        mistake=Mistake("Passing the value that is awaited.", "deadlock",
                        ("shmem_long_wait(&ready, 0)",
                         "shmem_barrier_all(); shmem_long_wait(&ready, 1)")),
        example="""
            static long ready;
            shmem_long_atomic_set(&ready, 1, right);
            shmem_long_wait(&ready, 0);""",
        see="shmem_wait_until"),
    Entry(
        "cache control, which no machine needs any more",
        {f"shmem_{name}": ("1.0", "Does nothing.") for name in CACHE},
        parameters={"dest": "Not used."}, deprecated="1.3",
        notes="1.5 removed them. They remain here so that old programs build.",
        on_return="Nothing is completed or ordered.",
        mistake=Mistake("Counting on one to complete a put.", "race",
                        ("shmem_barrier_all();", "shmem_sync_all();")),
        example="""
            static long cell;
            shmem_long_p(&cell, 1, right);
            shmem_barrier_all();
            shmem_udcflush();
            assert(cell == 1);""",
        see="shmem_quiet"),
]
