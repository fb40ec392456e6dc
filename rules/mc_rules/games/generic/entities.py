"""The people of a game in TOML. A change of shape here needs a save migration."""

from pydantic import Field

from mc_rules.core.entities import Character, Count, Text, Threat, empty


class GenericPc(Character):
    playbook: Text = ""
    gear: list[Text] = Field(default_factory=empty)
    wielding: Text = ""
    advances: list[Text] = Field(default_factory=empty)
    """The text of each advance that they have taken from a list."""
    gained: list[Text] = Field(default_factory=empty)
    """The experience questions that this session's play has already answered."""
    earned: list[Text] = Field(default_factory=empty)
    """The questions that have paid out this session."""
    declined: bool = False
    """Whether they have answered no to all the other questions this session."""
    suffered: Count = 0
    """The harm of the last blow that got through their armor."""


class Npc(Threat):
    gear: list[Text] = Field(default_factory=empty)
    wielding: Text = ""
    moves: list[Text] = Field(default_factory=empty)
    """Its own moves, as sentences for the MC."""
    seen_down: bool = False
    """Whether the players see that it has fallen. Only their copy has it, since that lacks its numbers."""
