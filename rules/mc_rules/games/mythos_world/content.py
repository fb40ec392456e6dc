"""What a Mythos World pack holds beyond the common format."""

from collections.abc import Iterator

from pydantic import Field

from mc_rules.core.pack_format import Definition, Few, Move, Option, Prose, Word
from mc_rules.core.state import World
from mc_rules.core.words import exactly
from mc_rules.sheet.format import SheetContent

STATS = ("mgt", "spd", "wil", "int", "emp")
CON = "con"
"""Rolls the connection with the target."""
ANY = "any"
"""Rolls whichever attribute the line names."""
END_SESSION = "end-session"


class Profession(Definition):
    wealth: Few = 0
    equipment: Prose = ""
    passions: tuple[Prose, ...] = Field(default=(), description="Passions to suggest.")
    fixed: tuple[Word, ...] = Field(default=(), description="Moves that it always has.")
    moves: tuple[Word, ...] = Field(default=(), description="Moves to choose from, at first and as advances.")
    choose: Few = Field(default=1, description="How many of them to choose at first.")


class MythosContent(SheetContent):
    professions: dict[str, Profession] = Field(default_factory=dict)
    terms: dict[str, Definition] = Field(
        default_factory=dict, description="Attributes and levels, explained."
    )

    def references(self) -> Iterator[tuple[str, str, str]]:
        yield from super().references()
        for key, profession in self.professions.items():
            yield from ((f"professions.{key}", move, "move") for move in profession.fixed + profession.moves)

    def profession(self, text: str) -> Profession | None:
        """A character's profession is free text, which may be the name of one in a pack."""
        known = {name: each for each in self.professions.values() for name in (each.id, each.name)}
        return next((known[name] for name in exactly(text, known)), None)

    @property
    def profession_moves(self) -> list[Move]:
        return [move for move in self.moves.values() if move.group == "playbook"]

    @property
    def questions(self) -> tuple[Option, ...]:
        """What earns experience at the end of a session."""
        return self.moves[END_SESSION].options


def pack(world: World) -> MythosContent:
    assert isinstance(world.content, MythosContent)
    return world.content
