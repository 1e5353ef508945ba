"""Waits and tests."""

from reference.entry import Entry, Mistake

ONE = {"ivar": "Symmetric: this PE's own word, which others set with atomics of its type."}
MANY = {"ivars": "Symmetric: this PE's own words, which others set with atomics of their type.",
        "nelems": "How many words.",
        "indices": "Local: room for `nelems` indices.",
        "status": "Local, or NULL: `nelems` ints, nonzero for each word to leave out.",
        "cmp_values": "Local: one value to compare with for each word."}
SEEN = ("An update that was seen is whole, and so is what its sender had fenced before it. This "
        "PE's own transfers are not completed.")
SHORTS = "The short types were deprecated in 1.5: use an int."


def with_vectors(verb: str, briefs: dict[str, str]) -> dict[str, tuple[str, str]]:
    return {f"shmem_{verb}_{which}{suffix}": ("1.5", text)
            for which, brief in briefs.items()
            for suffix, text in (("", brief), ("_vector", f"As shmem_{verb}_{which}, with a value "
                                               "for each word in `cmp_values`."))}


ENTRIES = [
    Entry(
        "wait for a word to be set",
        {"shmem_wait_until": ("1.0", "Waits until this PE's symmetric `ivar` compares with "
                              "`cmp_value` by `cmp`, such as SHMEM_CMP_EQ.")},
        parameters=ONE, on_return=SEEN,
        notes=f"{SHORTS} The function on a long that has the generic name was deprecated in 1.4.",
        mistake=Mistake("Swapping `cmp` and `cmp_value`.", "invalid-argument",
                        ("SHMEM_CMP_EQ, 1", "1, SHMEM_CMP_EQ")),
        example="""
            static int ready;
            shmem_int_atomic_set(&ready, 1, right);
            shmem_int_wait_until(&ready, SHMEM_CMP_EQ, 1);""",
        see="shmem_test shmem_wait_until_all shmem_signal_wait_until"),
    Entry(
        "look whether a word is set",
        {"shmem_test": ("1.4", "Returns 1 if this PE's symmetric `ivar` compares with `cmp_value` "
                        "by `cmp`, else 0. It does not wait.")},
        parameters=ONE, on_return=SEEN, notes=SHORTS,
        mistake=Mistake("Setting the word with a put, which may arrive in pieces.", "race",
                        ("int_atomic_set", "int_p")),
        example="""
            static int ready;
            shmem_int_atomic_set(&ready, 1, right);
            while (!shmem_int_test(&ready, SHMEM_CMP_EQ, 1)) continue; /* or do other work */""",
        see="shmem_wait_until shmem_test_all"),
    Entry(
        "wait for all, any or some of many words",
        with_vectors("wait_until", {
            "all": "Waits until each of the `nelems` symmetric `ivars` has met the comparison.",
            "any": "Waits until one of the `nelems` symmetric `ivars` meets the comparison. "
                   "Returns its index, or SIZE_MAX if `status` leaves out all.",
            "some": "Waits until some of the `nelems` symmetric `ivars` meet the comparison. "
                    "Stores their `indices`, and returns how many."}),
        parameters=MANY, on_return=SEEN,
        mistake=Mistake("Reading nonzero in `status` as a word to wait for.", "deadlock",
                        ("{1, 0}", "{0, 1}")),
        example="""
            static int flags[2];
            int left_out[2] = {1, 0};
            shmem_int_atomic_set(&flags[1], 1, right);
            assert(shmem_int_wait_until_any(flags, 2, left_out, SHMEM_CMP_EQ, 1) == 1);""",
        see="shmem_wait_until shmem_test_all"),
    Entry(
        "look at many words",
        with_vectors("test", {
            "all": "Returns 1 if all the `nelems` symmetric `ivars` meet the comparison, else 0.",
            "any": "Returns the index of one of the `nelems` symmetric `ivars` that meets the "
                   "comparison, or SIZE_MAX.",
            "some": "Stores the `indices` of those of the `nelems` symmetric `ivars` that meet the "
                    "comparison, and returns how many."}),
        parameters=MANY, on_return=SEEN,
        mistake=Mistake("A count in bytes.", "out-of-bounds",
                        ("flags, 3,", "flags, sizeof flags,")),
        example="""
            static int flags[3] = {0, 1, 1};
            size_t found[3];
            assert(shmem_int_test_some(flags, 3, found, NULL, SHMEM_CMP_EQ, 1) == 2);""",
        see="shmem_test shmem_wait_until_all"),
]
