"""Signals."""

from reference.entry import Entry, Mistake
from reference.transfers import PUT

OWN = {"sig_addr": "Symmetric: this PE's own signal word."}
THEIRS = {"sig_addr": "Symmetric: a 64-bit word on `pe`, outside the data.",
          "signal": "What to set it to, or add to it."}

ENTRIES = [
    Entry(
        "write an array, and then tell the other PE",
        {"shmem_put_signal": ("1.5", "Puts `nelems` elements to symmetric `dest` on `pe`, and then "
                              "updates symmetric `sig_addr` there with `signal`, by `sig_op`."),
         "shmem_put_signal_nbi": ("1.5", "Starts a put of `nelems` elements to symmetric `dest`, "
                                  "followed by a signal. Leave `source` alone until a quiet.")},
        parameters={**PUT, **THEIRS, "sig_op": "`SHMEM_SIGNAL_SET` or `SHMEM_SIGNAL_ADD`."},
        on_return="`source` may be reused, except after the `nbi` form. A PE that sees the signal "
                  "has this call's data. Earlier puts are not covered without a fence.",
        mistake=Mistake("Swapping `signal` and `sig_op`.", "invalid-argument",
                        ("1, SHMEM_SIGNAL_SET", "SHMEM_SIGNAL_SET, 1")),
        example="""
            static long inbox[2];
            static uint64_t arrived;
            long message[2] = {me, me};
            shmem_long_put_signal(inbox, message, 2, &arrived, 1, SHMEM_SIGNAL_SET, right);
            shmem_signal_wait_until(&arrived, SHMEM_CMP_EQ, 1);
            assert(inbox[1] == left);""",
        see="shmem_signal_wait_until shmem_put"),
    Entry(
        "signal with no data",
        {"shmem_signal_set": ("1.6", "Sets symmetric `sig_addr` on `pe` to `signal`."),
         "shmem_signal_add": ("1.6", "Adds `signal` to symmetric `sig_addr` on `pe`.")},
        parameters=THEIRS,
        on_return="The signal may still be on its way, and may overtake earlier puts.",
        mistake=Mistake("Setting a word while another PE adds to it.", "race",
                        ("shmem_signal_add(&done, 1, 0);",
                         "(me ? shmem_signal_add : shmem_signal_set)(&done, 1, 0); "
                         "shmem_barrier_all();")),
        example="""
            static uint64_t done;
            shmem_signal_add(&done, 1, 0);
            if (me == 0) shmem_signal_wait_until(&done, SHMEM_CMP_EQ, npes);""",
        see="shmem_put_signal"),
    Entry(
        "wait for a signal, or look at one",
        {"shmem_signal_wait_until": ("1.5", "Waits until this PE's symmetric `sig_addr` compares "
                                     "with `cmp_value` by `cmp`, and returns the value that did."),
         "shmem_signal_fetch": ("1.5", "Returns this PE's symmetric `sig_addr`, read atomically.")},
        parameters=OWN,
        on_return="The data of each put whose signal was seen has arrived.",
        mistake=Mistake("Waiting for a value that no PE sends, or that a counter can pass.",
                        "deadlock", ("CMP_GE, 1", "CMP_EQ, 1")),
        example="""
            static uint64_t credit;
            shmem_signal_add(&credit, 2, right);
            assert(shmem_signal_wait_until(&credit, SHMEM_CMP_GE, 1) == 2);""",
        see="shmem_put_signal shmem_wait_until"),
]
