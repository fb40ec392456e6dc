"""What a printed sheet is made of: sections, each a run of blocks that no column break may cut."""

from typing import Literal, NamedTuple

from mc_console.view.common.sheets import Boxes


class Line(NamedTuple):
    """A further line of a block, with a lead-in such as "10+" or an option's number, or boxes of its own."""

    text: str
    lead: str = ""
    boxes: Boxes | None = None
    is_an_option: bool = False


class Block(NamedTuple):
    shape: Literal["stat", "track", "item", "choices", "blank"]
    """A `stat` or a `track` has a frame for its value. `choices` sets its lines side by side."""
    label: str = ""
    value: str = ""
    text: str = ""
    boxes: Boxes | None = None
    lines: tuple[Line, ...] = ()
    is_bold: bool = True
    """Whether an item's label is a name, and not a sentence."""


BLANK = Block("blank")
"""A ruled line to write on."""


class Section(NamedTuple):
    title: str
    blocks: list[Block]

    @property
    def is_open_ended(self) -> bool:
        return self.blocks[-1] == BLANK
