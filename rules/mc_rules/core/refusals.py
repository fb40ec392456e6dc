"""The ways in which the rules say no."""

from collections.abc import Iterable


class Refusal(Exception):
    """Something that cannot be understood or cannot be true. The message says why."""


class Unknown(Refusal):
    """A word that matches nothing."""


class Ambiguous(Refusal):
    """A word that matches several things."""


class PackError(Refusal):
    """A pack that cannot be used, with each of its mistakes."""

    def __init__(self, mistakes: Iterable[str]) -> None:
        self.mistakes = list(mistakes)
        super().__init__("\n".join(self.mistakes))
