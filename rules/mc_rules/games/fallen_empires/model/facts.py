"""The facts of Fallen Empires' own events."""

from mc_rules.core.events import Facts

BREAKS_OUT = "breaks_out"
"""The flag in the data of the event that opens a free-for-all."""


class GotAThing(Facts):
    """Someone has gear that the game does not know, and that was taken for no weapon."""

    name: str


class Wounded(Facts):
    """Harm has marked wounds on someone, or for a band, losses."""

    wounds: int
    """How many they now have."""


class KeepChanged(Facts):
    amount: int
    purse: int
    why: str = ""


class HxMoved(Facts):
    """The Hx of the first of `who` with the second has changed."""

    before: int
    after: int
    why: str = ""
    resets: int = 0


class Owes(Facts):
    """The first of `who` owes the second. Their debts are told apart by `why`."""

    amount: int = 0
    why: str = ""
    is_over: bool = False
