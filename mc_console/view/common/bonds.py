"""One thing that makes two people matter to each other."""

from typing import Literal, NamedTuple


class Bond(NamedTuple):
    who: int
    other: int
    sort: Literal["link", "owing", "tie", "promise", "harm", "help", "kill"]
    label: str
    """A few words for an arrow from `who` to `other`, such as "sister" or "owes 2 keep"."""
    words: str
    """All of it, as a sentence with no full stop."""
    is_mutual: bool = False
    """Whether it has no direction."""
