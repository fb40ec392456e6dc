"""The formats that a campaign is exported in."""

from typing import NamedTuple


class Format(NamedTuple):
    suffix: str
    label: str
    """The words that follow "Export" in the menu."""
    text: str


VAULT = "vault"
"""The one format that is a folder."""

FORMATS = {
    "recap": Format(".md", "a recap for the players", "the session as a story, to read aloud"),
    "transcript": Format(".md", "the recap, roll by roll", "every roll, and how everyone fared"),
    "prep": Format(".md", "your prep", "all the prep, secrets included, which imports back"),
    VAULT: Format("", "your prep as linked notes", "a folder of linked notes, as for Obsidian"),
    "sheets": Format(".md", "the character sheets", "each character, to paste into a chat"),
    "print-sheets": Format(".html", "the sheets, to print", "a sheet of paper for each character"),
    "print-prep": Format(".html", "your prep, to print", "next time, fronts, NPC cards, a map and letters"),
    "csv": Format(".csv", "the log as CSV", "the log, for a spreadsheet"),
    "json": Format(".json", "everything as JSON", "the whole campaign, which import restores"),
}
