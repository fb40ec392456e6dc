"""The people of a game in TOML. A change of shape here needs a save migration."""

from pydantic import Field

from mc_rules.core.entities import Character, Text, Threat


class Pc(Character):
    playbook: Text = ""
    gear: list[Text] = Field(default_factory=list)
    advances: list[Text] = Field(default_factory=list)
    """The text of each advance that they have taken from a list."""
    gained: list[Text] = Field(default_factory=list)
    """The experience questions that this session's play has already answered."""
    earned: list[Text] = Field(default_factory=list)
    """The questions that have paid out this session."""


class Npc(Threat):
    gear: list[Text] = Field(default_factory=list)
    moves: list[Text] = Field(default_factory=list)
    """Its own moves, as sentences for the MC."""
