"""A whole move, from its prose."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mc_rules.core import limits
from mc_rules.core.pack_format import Effect, Move, Option, Result, Results
from mc_rules.core.words import capital, shortened
from mc_rules.move_prose import layout, phrases
from mc_rules.move_prose.layout import BANDS, Block, Passage, joined
from mc_rules.move_prose.phrases import Picks, Rolled
from mc_rules.move_prose.results import Gatherer
from mc_rules.move_prose.vocabulary import Vocabulary


@dataclass(frozen=True)
class Written:
    """A move's prose, where it may come in parts."""

    description: Sequence[Block]
    results: Mapping[str, Sequence[Block]] = field(default_factory=dict)
    """A text of its own for some of the `BANDS`."""
    choices: Sequence[str] = ()
    """Options that are given apart from the text, for any hit."""


class Reading(NamedTuple):
    move: Move
    unread: list[str]
    """The sentences that seem to hold a rule which did not become bookkeeping."""
    unknown_stat: str
    """What the move says to roll, if the game has no such thing."""
    second_picks: dict[str, Picks]
    """By band, what someone else picks from the same list. `move` has only the first chooser's picks."""
    has_unclear_picks: bool
    """Whether a band has a list and no number to pick, and so allows one pick or none."""


def is_a_move(text: str) -> bool:
    """Whether a text is written as a move, and so is worth reading as one."""
    return bool(re.search(r"\broll ?\+", text, re.IGNORECASE)) or layout.has_bands(text)


def effects_of(text: str, words: Vocabulary) -> tuple[Effect, ...]:
    """Returns what the text of one result, or of one option, does outright."""
    return Gatherer(words).effects(layout.sentences(text))


def _text(blocks: Sequence[Block]) -> str:
    return shortened(joined(blocks), limits.LINE)


def _without(blocks: Sequence[Block], options: Sequence[str]) -> list[Block]:
    return [block for block in blocks if not (block.listed and block.text in options)]


def _as_blocks(passages: Sequence[Passage]) -> list[Block]:
    blocks = []
    for passage in passages:
        blocks += [Block(capital(" ".join(passage.sentences)))] if passage.sentences else []
        blocks += [Block(option, True) for option in passage.options]
    return blocks


def _first_list(passages: Sequence[Passage]) -> list[str]:
    return next((passage.options for passage in passages if passage.options), [])


def _said(passages: Sequence[Passage]) -> list[str]:
    return [sentence for passage in passages for sentence in passage.sentences]


def _narrowest_first(passages: Sequence[Passage], band: str) -> list[Passage]:
    """What is said of a 10+ overrules what is said of any hit."""
    return sorted((each for each in passages if band in each.bands), key=lambda each: len(each.bands))


def _raises_a_stat(effect: Effect) -> bool:
    """Tokens are kept as a stat, but they come each time that a move is made."""
    return effect.do == "stat" and effect.to == "self" and effect.what != "token"


def _on_a_subject(option: Option) -> Option:
    """Hold is spent after its roll has gone, so whom it is spent on has to be named."""
    if all(effect.to == "self" for effect in option.effects):
        return option
    effects = [
        each if each.to == "self" else each.model_copy(update={"to": "subject"}) for each in option.effects
    ]
    return option.model_copy(update={"effects": tuple(effects), "subject": "required"})


def _helps(result: Result) -> bool:
    """Whether helping or hindering is what a result is for, and not just one of its options."""
    ways = [option.effects for option in result.options or ()] or [()]
    return all(any(effect.do == "aid" for effect in (*result.effects, *way)) for way in ways)


class _Reader:
    def __init__(self, written: Written, words: Vocabulary) -> None:
        self.written, self.words, self.gatherer = written, words, Gatherer(words)
        self.described = layout.passages(written.description)
        self.general = [passage for passage in self.described if not passage.bands]
        self.second_picks: dict[str, Picks] = {}
        self.has_unclear_picks = False

    def roll(self) -> Rolled | None:
        rolls = (phrases.roll_in(sentence, self.words) for sentence in _said(self.general))
        return next(filter(None, rolls), None)

    def _with_every_roll(self) -> tuple[Effect, ...]:
        """Returns what the sentence that calls for the roll also does, as in "…mark stress and roll+hard"."""
        calling = [each for each in _said(self.general) if phrases.roll_in(each, self.words)]
        return self.gatherer.effects(calling[:1], may_have_trigger=True)

    def _band(self, band: str, own: Sequence[Block], described: Sequence[Passage]) -> Result:
        own_passages = layout.passages(own, (band,))
        about = [*_narrowest_first(own_passages, band), *_narrowest_first(described, band)]
        own_list = _first_list(own_passages)
        listed = own_list or self.written.choices or _first_list(about) or _first_list(described)
        result, second = self.gatherer.result(about, listed)
        if second:
            self.second_picks.setdefault(band, second)
        is_offered = own_list or (self.written.choices and band != "miss")
        if is_offered and not result.options and not any(effect.do == "hold" for effect in result.effects):
            self.has_unclear_picks = True
            unclear = {"picks": 1, "optional": True, "options": self.gatherer.options(listed)}
            result = result.model_copy(update=unclear)
        blocks = own or _as_blocks([passage for passage in described if band in passage.bands])
        text, effects = capital(_text(_without(blocks, listed))), (*self._with_every_roll(), *result.effects)
        return result.model_copy(update={"text": text, "effects": effects})

    def rolled(self) -> tuple[dict[str, Result], dict[str, Result]]:
        """Returns each band's result, and those that are different against a PC."""
        npc_part, pc_part = layout.by_target(self.written.description)
        only_for_pcs = {block.text for block in pc_part or () if block not in npc_part}
        usually, for_pcs = layout.passages(npc_part), layout.passages(pc_part or ())
        found, versus = {}, {}
        for band in BANDS:
            usual, against_pc = layout.by_target(self.written.results.get(band, ()), only_for_pcs)
            if band == "advanced" and not (usual or any(each.bands == (band,) for each in usually)):
                continue
            found[band] = self._band(band, usual, usually)
            if against_pc is not None or (not usual and _narrowest_first(for_pcs, band)):
                versus[band] = self._band(band, against_pc or (), for_pcs)
        return found, versus

    def unrolled(self) -> tuple[Result, tuple[Effect, ...]]:
        """Returns what making a move with no dice does, and what taking it does."""
        said = _said(self.general)
        triggers = [each for each in said if phrases.TRIGGER.match(phrases.plainly(each))]
        untriggered = said[: said.index(triggers[0])] if triggers else said
        if len(triggers) > 1:  # Which of them has happened is for the table to say.
            said = untriggered
        for_good = tuple(filter(_raises_a_stat, self.gatherer.effects(untriggered)))
        effects = [e for e in self.gatherer.effects(said, may_have_trigger=True) if e not in for_good]
        if not any(effect.do == "aid" for effect in effects):  # To make such a move is to choose to help.
            effects += list(filter(None, map(phrases.help_in, said)))[:1]
        listed = self.written.choices or _first_list(self.general)
        result, _ = self.gatherer.result([Passage(sentences=said)], listed)
        return result.model_copy(update={"effects": tuple(effects)}), for_good

    def spend(self, results: Sequence[Result]) -> tuple[Option, ...]:
        """Hold is spent on the list that is introduced so, or else on one that nothing picks from."""
        if not any(effect.do == "hold" for result in results for effect in result.effects):
            return ()
        every = self.every_passage()
        picked = [[option.text for option in result.options or ()] for result in results]
        introduced = [each for each in every if "spend" in " ".join(each.sentences).lower()]
        unpicked = [each for each in every if each.options not in picked]
        listed = _first_list(introduced) or _first_list(unpicked)
        return tuple(map(_on_a_subject, self.gatherer.options(listed)))

    def every_passage(self) -> list[Passage]:
        own = [
            each for band, blocks in self.written.results.items() for each in layout.passages(blocks, (band,))
        ]
        return [*self.described, *own, Passage(options=list(self.written.choices))]

    def text(self, is_rolled: bool, taken: Sequence[Option]) -> str:
        """Returns the description, without whatever has gone into the bands or the options."""
        blocks, listed = self.written.description, [option.text for option in taken]
        if layout.by_target(blocks)[1] is not None:
            return _text(blocks)  # With a part taken out, the rest would seem to follow the wrong heading.
        if is_rolled and not self.written.results:
            blocks = _as_blocks(self.general)
        return _text(_without(blocks, listed))


def _sharing(results: Mapping[str, Result], options: tuple[Option, ...]) -> dict[str, Any]:
    """A list that several bands repeat is written once, on the move."""
    return {
        band: result.model_copy(update={"options": None}) if result.options == options else result
        for band, result in results.items()
    }


def read_parts(name: str, written: Written, words: Vocabulary, stat: str | None = None) -> Reading:
    """Reads a move. A `stat` that is given overrules the prose, and an empty one means no roll."""
    reader = _Reader(written, words)
    roll = reader.roll() if stat is None else None
    has_bands = bool(written.results) or any(passage.bands for passage in reader.described)
    if stat is None:
        stat = (roll and roll.stat) or (words.no_stat if roll or has_bands else "")
    on_take: tuple[Effect, ...] = ()
    if stat:
        results, versus = reader.rolled()
    else:
        only, on_take = reader.unrolled()
        results, versus = {"strong": only}, {}
    every = [*results.values(), *versus.values()]
    options = next((result.options for result in every if result.options), ())
    spend = reader.spend(every)
    move = Move(
        name=name, text=reader.text(bool(stat), (*options, *spend)), stat=stat, options=options, spend=spend,
        on_take=on_take, versus_pc=Results(**_sharing(results | versus, options)) if versus else None,
        **_sharing(results, options),
    )  # fmt: skip
    if _helps(results["strong"]):
        move = move.model_copy(update={"tags": ("aid",), "target": "required"})
    unread = reader.gatherer.unread(reader.every_passage(), move)
    unknown_stat = roll.written if roll and not roll.stat else ""
    return Reading(move, unread, unknown_stat, reader.second_picks, reader.has_unclear_picks)


def read(name: str, text: str, words: Vocabulary, stat: str | None = None) -> Reading:
    """Reads a move that was typed or pasted as one text."""
    return read_parts(name, Written(layout.blocks_of(text)), words, stat)
