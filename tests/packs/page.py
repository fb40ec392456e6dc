from scripts.manual.packs import PAGE


def examples(heading, language="toml"):
    """The code blocks under one of the headings of docs/packs.md, joined."""
    section = PAGE.read_text(encoding="utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return "".join(block.split("```")[0] for block in section.split(f"```{language}\n")[1:])


LAMPLIGHTER = (PAGE.parent / "packs/lamplighter.toml").read_text(encoding="utf-8")
SURGEON = (PAGE.parent / "packs/surgeon.toml").read_text(encoding="utf-8")
WICKS_EVENING = """\
pc Wick lamplighter stats=1
wick take steady-hand
wick gear lamp-hook
wick mount mule
wick night-watch 5 4
wick spend on ready
wick xp +5
wick improve 2 burning-oil
npc Sarl armor=1 harm=2
wick seize sarl 2 2
pick little
ok
"""
