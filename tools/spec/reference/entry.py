"""What the reference says of one family of routines."""

from dataclasses import dataclass, field

# Every example may use these, and runs on two or more PEs.
PRELUDE = ("Unless an example starts the library itself, it runs between `shmem_init` and "
           "`shmem_finalize` on two or more PEs. `me` is the PE's number, `npes` their count, and "
           "`left` and `right` its neighbours in a ring.")

USUAL_PARAMETERS = {
    "ctx": "The context. Without it, the default one.",
    "pe": "The other PE's number, in the context's team.",
    "team": "The team. All its members make the call.",
    "nelems": "The count, in elements. In a `mem` form an element is a byte, and in a sized one "
              "SIZE bits.",
    "cmp": "`SHMEM_CMP_EQ`, `_NE`, `_GT`, `_GE`, `_LT` or `_LE`, with the variable on its left.",
    "cmp_value": "What the variable is compared with.",
    "PE_start": "The set's lowest PE.",
    "logPE_stride": "The base-2 logarithm of the distance between its PEs: 0 for neighbours.",
    "PE_size": "How many PEs it has. Only they make the call.",
    "pSync": "Symmetric: `SHMEM_SYNC_SIZE` longs, set to `SHMEM_SYNC_VALUE` on all members before "
             "any calls, and not in use by an earlier collective.",
}


@dataclass(frozen=True)
class Mistake:
    text: str
    finding: str = ""  # the kind that catches it, if one does
    change: tuple[str, str] = ("", "")  # turns the example into one that makes it


@dataclass(frozen=True)
class Entry:
    title: str
    # By operation: the version that added it, and what it does, briefly enough for a header.
    # The first names the entry.
    operations: dict[str, tuple[str, str]]
    on_return: str
    mistake: Mistake
    example: str
    parameters: dict[str, str] = field(default_factory=dict)
    notes: str = ""
    deprecated: str = ""  # the version
    see: str = ""  # operations, with spaces between

    @property
    def name(self) -> str:
        return next(iter(self.operations))
