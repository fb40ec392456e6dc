"""What an import found, for the MC to look over before it goes in."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mc_console.line.tokens import quote

SKIP = "skip"
CHOICES = ("person", "place", "front", "clue", "note", SKIP)
"""What a thing can be taken as. Each is also a key of the `import` line."""


class Finding(NamedTuple):
    name: str
    kind: str
    """As the file has it."""
    choice: str
    about: str
    standing: str = ""
    """Empty for something new, or else what it is in the campaign already."""


class Review(NamedTuple):
    path: str
    findings: Sequence[Finding]
    left_out: Sequence[str] = ()

    def line(self, choices: Sequence[str]) -> str:
        """The line that imports with these choices, one for each finding."""
        pairs = list(zip(self.findings, choices, strict=True))
        named = [choice for finding, choice in pairs if finding.kind in CHOICES[:4]]
        every = max(CHOICES, key=named.count)
        # Where most have been changed alike, it is shorter to name the exceptions.
        changed = sum(finding.kind != choice for finding, choice in pairs)
        every = every if changed > 2 and len(named) - named.count(every) < changed - 1 else ""
        said: dict[str, list[str]] = {}
        for finding, choice in pairs:
            if choice != (every if every and finding.kind in CHOICES[:4] else finding.kind):
                said.setdefault(choice, []).append(finding.name)
        return import_line(self.path, every, said)


def import_line(path: str, every: str = "", said: Mapping[str, Sequence[str]] | None = None) -> str:
    keys = [f"{choice}={quote(name)}" for choice, names in (said or {}).items() for name in names]
    return " ".join(["import", quote(path), *([f"all={every}"] if every else []), *keys])
