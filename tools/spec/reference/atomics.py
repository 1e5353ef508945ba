"""Atomics."""

from reference.entry import Entry, Mistake

WORD = {"dest": "Symmetric: one aligned word on `pe`.",
        "source": "Symmetric: one aligned word on `pe`.", "value": "The operand."}
UPDATED = ("A routine that returns the old value has made its update. The others may still be on "
           "their way, until a quiet or barrier. Neither kind orders any other transfer.")
ALONE = "It is atomic only against other atomics of the same type, not against puts or loads."
FETCHING = {"fetch": "reads", "swap": "replaces", "compare_swap": "replaces, if it equals `cond`,",
            "fetch_inc": "adds 1 to", "fetch_add": "adds `value` to",
            **{f"fetch_{op}": f"{op.upper()}s `value` into" for op in ("and", "or", "xor")}}


def pair(operation: str, version: str, action: str) -> dict[str, tuple[str, str]]:
    brief = f"Atomically {action} symmetric `dest` on `pe`"
    return {f"shmem_atomic_{operation}": (version, f"{brief}. It has landed after a quiet."),
            f"shmem_atomic_fetch_{operation}": (version, f"{brief}, and returns the old value.")}


ENTRIES = [
    Entry(
        "read a word that others update",
        {"shmem_atomic_fetch": ("1.4", "Atomically reads symmetric `source` on `pe`, and returns "
                                "it.")},
        parameters=WORD, notes=ALONE,
        on_return="The value has arrived. This PE's earlier updates may not have.",
        mistake=Mistake("Reading such a word with a get.", "race",
                        ("long_atomic_fetch(", "long_g(")),
        example="""
            static long arrivals;
            shmem_long_atomic_inc(&arrivals, 0);
            shmem_quiet();
            assert(shmem_long_atomic_fetch(&arrivals, 0) >= 1);""",
        see="shmem_wait_until shmem_atomic_fetch_nbi"),
    Entry(
        "write a word that others read",
        {"shmem_atomic_set": ("1.4", "Atomically writes `value` to symmetric `dest` on `pe`. It "
                              "has landed after a quiet."),
         "shmem_atomic_swap": ("1.4", "Atomically writes `value` to symmetric `dest` on `pe`, and "
                               "returns the old value.")},
        parameters=WORD, notes=ALONE, on_return=UPDATED,
        mistake=Mistake("Setting a flag with no fence after its data.", "race",
                        ("shmem_fence();", "")),
        example="""
            static long data, ready;
            shmem_long_p(&data, 42, right);
            shmem_fence();
            shmem_long_atomic_set(&ready, 1, right);
            shmem_long_wait_until(&ready, SHMEM_CMP_EQ, 1);
            assert(data == 42);""",
        see="shmem_fence shmem_put_signal"),
    Entry(
        "write a word if it has not changed",
        {"shmem_atomic_compare_swap": ("1.4", "Atomically writes `value` to symmetric `dest` on "
                                       "`pe` if it equals `cond`. Returns the old value.")},
        parameters={**WORD, "cond": "The value that is expected."}, notes=ALONE,
        on_return="The word was written if the result equals `cond`. No other transfer is ordered.",
        mistake=Mistake("Taking the result for true or false. With `cond` 0, success gives 0."),
        example=r"""
            static int leader = -1;
            if (shmem_int_atomic_compare_swap(&leader, -1, me, 0) == -1)
                printf("PE %d leads\n", me);""",
        see="shmem_set_lock"),
    Entry(
        "add to a word",
        {**pair("add", "1.4", "adds `value` to"), **pair("inc", "1.4", "adds 1 to")},
        parameters=WORD, notes=ALONE, on_return=UPDATED,
        mistake=Mistake("Reading the total before all updates are complete.", "race",
                        ("shmem_barrier_all", "shmem_sync_all")),
        example="""
            static long total;
            shmem_long_atomic_add(&total, 2, 0);
            shmem_barrier_all();
            assert(me != 0 || total == 2 * npes);""",
        see="shmem_sum_reduce shmem_atomic_fetch_nbi"),
    Entry(
        "set, clear or flip bits of a word",
        {name: text for op in ("or", "and", "xor")
         for name, text in pair(op, "1.4", f"{op.upper()}s `value` into").items()},
        parameters=WORD, notes=ALONE, on_return=UPDATED,
        mistake=Mistake("Atomics of two types on one word.", "race",
                        ("shmem_barrier_all();",
                         "shmem_uint_atomic_or((unsigned *)&seen, 1, 0); shmem_barrier_all();")),
        example="""
            static unsigned long seen;
            shmem_ulong_atomic_or(&seen, 1UL << me % 64, 0);
            shmem_barrier_all();
            assert(me != 0 || seen & 2);""",
        see="shmem_atomic_fetch_nbi"),
    Entry(
        "start an atomic that fetches",
        {f"shmem_atomic_{name}_nbi": ("1.5", f"Starts an atomic that {action} a symmetric word on "
                                      "`pe`. The old value is in `fetch` after a quiet.")
         for name, action in FETCHING.items()},
        parameters={**WORD, "fetch": "Local: it gets the old value.",
                    "cond": "The value that is expected."},
        notes=ALONE,
        on_return="Nothing is complete until a quiet or barrier. A fence does not fill `fetch`.",
        mistake=Mistake("Reading `fetch` before the quiet.", "race", ("shmem_quiet();", "")),
        example="""
            static long next, ticket;
            shmem_long_atomic_fetch_inc_nbi(&ticket, &next, 0);
            shmem_quiet();
            assert(ticket < npes);""",
        see="shmem_atomic_add shmem_quiet"),
]
