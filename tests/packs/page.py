from scripts.manual.packs import PAGE


def examples(heading, language="toml"):
    """The code blocks under one of the headings of docs/packs.md, joined."""
    section = PAGE.read_text(encoding="utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return "".join(block.split("```")[0] for block in section.split(f"```{language}\n")[1:])
