"""The reference as Markdown."""

from reference.contents import CHAPTERS, ENTRY_OF, Block, Code, Terms, sections
from reference.entry import PRELUDE, Entry

ORIGIN = "<!-- Written by tools/spec/generate_reference.py from tools/spec/reference. -->"
CHAPTER_OF = {entry.name: name for name, (_, entries) in CHAPTERS.items() for entry in entries}


def link(operation: str) -> str:
    name = ENTRY_OF[operation].name
    return f"[`{operation}`]({CHAPTER_OF[name]}.md#{name})"


def block_text(block: Block) -> str:
    if isinstance(block, Code):
        return f"```c\n{block.text}\n```"
    if isinstance(block, Terms):
        return "\n".join(f"- `{name}`: {text}" for name, text in block.rows)
    return block


def entry_text(entry: Entry) -> list[str]:
    parts = [f"## {entry.name}", f"{entry.title[0].upper()}{entry.title[1:]}."]
    for title, blocks in sections(entry).items():
        texts = [block_text(block) for block in blocks]
        if title in ("Synopsis", "Description"):
            parts += texts
        elif isinstance(blocks[0], str):
            parts += [f"**{title}.** {texts[0]}", *texts[1:]]
        else:
            parts += [f"**{title}**", *texts]
    return parts + [f"See {', '.join(map(link, entry.see.split()))}."] * bool(entry.see)


def files() -> dict[str, str]:
    index = [
        "# Reference",
        "Once installed, each routine has a man page too: `man shmem_long_put`. Where another "
        "library's comes first, ask for `man 3solo shmem_long_put`.",
        "*Symmetric* memory is a global, a static, or a block from `shmem_malloc`. *Local* memory "
        f"is any that the calling PE can use. {PRELUDE}",
        "\n".join(["| Page | Routines, without their types |", "|---|---|", *(
            f"| [{title}]({name}.md) | "
            + ", ".join(link(operation) for entry in entries for operation in entry.operations)
            + " |" for name, (title, entries) in CHAPTERS.items())])]
    pages = {"README.md": index}
    for name, (title, entries) in CHAPTERS.items():
        pages[f"{name}.md"] = [f"# {title}", "The [index](README.md) explains the examples.",
                               *(part for entry in entries for part in entry_text(entry))]
    return {name: "\n\n".join([ORIGIN, *parts]) + "\n" for name, parts in pages.items()}
