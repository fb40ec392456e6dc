"""The NPCs, places and clues of a pack or a game file, as prep to import."""

from collections.abc import Mapping

from mc_console.transfer.prep.found import Countdown, Fact, Found, FoundThing, Kind
from mc_console.transfer.prep.reading.gathering import Sighting, gathered
from mc_rules.core.pack_format import Content, Prep


def _said(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(value) if isinstance(value, tuple) else str(value)


def _thing(entry: Prep, kind: Kind, names: Mapping[str, str]) -> FoundThing:
    """`names` gives the name for each id, since an entry may refer to another by either."""
    links = {"At": entry.at, "About": entry.about, "Front": entry.front}
    facts = [
        Fact("Description", entry.text),
        *(Fact(label, name := names.get(to.lower(), to), name) for label, to in links.items()),
        *(Fact("Stakes", text) for text in entry.stakes),
        *(Fact("Note", text) for text in entry.notes),
        *(Fact(key, _said(value)) for key, value in (entry.model_extra or {}).items()),
    ]
    clocks = [Countdown(name, lines) for name, lines in entry.clocks.items()]
    return FoundThing(name=entry.name, kind=kind, facts=facts, countdowns=clocks, source="a pack")


def found_in(content: Content) -> Found:
    sections: dict[Kind, Mapping[str, Prep]] = {
        "place": content.places,
        "person": content.npcs,
        "clue": content.clues,
    }
    names = {key: entry.name for entries in sections.values() for key, entry in entries.items()}
    things = (_thing(entry, kind, names) for kind, entries in sections.items() for entry in entries.values())
    return Found(things=gathered([Sighting(thing, None, []) for thing in things]))
