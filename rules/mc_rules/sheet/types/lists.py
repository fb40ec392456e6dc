"""The types of field that hold the names of what is marked: a list, conditions, and marks on stats."""

from abc import ABC
from collections.abc import Iterator
from typing import Any

from mc_rules.core import limits
from mc_rules.core.business import Offer
from mc_rules.core.entities import Someone
from mc_rules.core.game import Cause, Game
from mc_rules.core.pack_format import Effect
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import exactly
from mc_rules.moves import settling
from mc_rules.sheet import thresholds
from mc_rules.sheet.field import ROLL_KEYS, Bearing, Holder, Mark, Markable, option_among
from mc_rules.sheet.types.limited import Limited


class Listed(Limited, Markable, ABC):
    """A field with options, any number of which may be marked. Its number is how many are."""

    holds = list

    def misfit(self, value: object) -> str:
        if not (isinstance(value, list) and all(isinstance(each, str) for each in value)):
            return "a list of names"
        is_open = self.write_in or not self.options
        if is_open or all(option_among(self.options, each) for each in value):
            return ""
        return "a list of its options"

    def faults(self) -> Iterator[str]:
        yield from super().faults()
        yield from thresholds.out_of_reach(self.thresholds, self.plain_max)

    def states(self, game: Game) -> list[str]:
        return [word for each in (self, *self.every_option(game)) for word in (each.id, each.name.lower())]

    def marked(self, world: World, who: Holder) -> list[str]:
        """Returns the name of each mark, so an option that is marked twice is there twice."""
        stored = self.stored(who) or ()
        return [known.name if (known := self.option(world.game, each)) else each for each in stored]

    def unmarked(self, world: World, who: Holder) -> list[str]:
        """Returns the options that still have an empty box."""
        now = self.marked(world, who)
        return [each.name for each in self.every_option(world.game) if now.count(each.name) < each.boxes]

    def has_room(self, world: World, who: Holder, name: str) -> bool:
        now, known = self.marked(world, who), self.option(world.game, name)
        if (most := self.most(world, who)) is not None and len(now) >= most:
            return False
        marks = [each for each in now if exactly(name, [each])]
        return len(marks) < (known.boxes if known else 1)

    def is_full(self, world: World, who: Holder) -> bool:
        if self.takes_any:
            return (most := self.most(world, who)) is not None and self.count(world, who) >= most
        return not any(self.has_room(world, who, each.name) for each in self.every_option(world.game))

    def shown(self, world: World, who: Holder) -> str:
        return ", ".join(self.marked(world, who))

    def dumped(self, world: World, who: Holder) -> dict[str, object]:
        return {self.id: self.marked(world, who)}

    def in_force(self, world: World, who: Holder) -> list[Bearing]:
        return [self.as_bearing(world.game, name) for name in self.marked(world, who)]

    def names(self, world: World, who: Holder, only_marked: bool) -> dict[str, str]:
        ids = {each.name: each.id for each in self.every_option(world.game)}
        return {name: ids.get(name, name) for name in self.marked(world, who)} if only_marked else ids

    def count(self, world: World, who: Holder, other: int | None = None) -> int:
        return len(self.marked(world, who))

    def left(self, world: World, who: Holder, other: int | None = None) -> int:
        boxes = limits.NUMBER if self.takes_any else sum(each.boxes for each in self.every_option(world.game))
        most = self.most(world, who)
        return (boxes if most is None else min(boxes, most)) - self.count(world, who)

    def pay(self, play: Play, who: Holder, amount: int, cause: Cause) -> None:
        """Leaves Waiting to ask which options are marked."""
        # Late help must not withdraw the question, so the cause names no roll.
        settling.run(play, [Effect(do="mark", what=self.id, amount=amount)], Cause(cause.move, cause.who))

    def pay_at_once(self, play: Play, who: Holder, cause: Cause) -> None:
        """Marks the first option that is free."""
        free = [each.name for each in self.every_option(play.game) if self.has_room(play, who, each.name)]
        if not free:
            raise Refusal(f"Nothing says which of {self.label} to mark. Mark one, and say: lift free.")
        self.mark(play, who, free[0])

    def require(self, world: World, who: Holder, value: Any) -> None:
        if (most := self.most(world, who)) is not None and len(value) > most:
            raise Refusal(f"{self.name} holds at most {most}.")

    def set_by(self, play: Play, who: Holder, effect: Effect, cause: Cause) -> None:
        self.write(play, who, [])

    def tell_value(self, play: Play, who: Holder, why: str = "") -> None:
        self.tell(play, who, self.news(play, who, why, "are" if self.label.endswith("s") else "is"))

    def _tell_of(self, play: Play, who: Holder, text: str) -> None:
        """Names the field too, unless it is the conditions, whose own names say enough."""
        self.tell(play, who, text if self.id == "conditions" else f"{text} ({self.label})")

    def _questions(self, play: Play, who: Holder, kind: str) -> list[Offer]:
        return [
            each for each in play.all(Offer) if (each.kind, each.who, each.what) == (kind, who.id, self.id)
        ]

    def mark(self, play: Play, who: Holder, name: str) -> None:
        now = self.marked(play, who)
        if not self.has_room(play, who, name):
            full = f"{self.name} holds at most {self.most(play, who)}."
            raise Refusal(f"{name} is already marked." if exactly(name, now) else full)
        self.put(who, [*now, name])
        self._tell_of(play, who, f"{name} is marked")
        met = [each for each in thresholds.open_to(play, who, self) if each.at == len(now) + 1]
        if any(each.reset is not None for each in met):
            self.put(who, [])
        asked = self._questions(play, who, "mark")
        play.delete(*(asked if self.is_full(play, who) else asked[:1]))
        thresholds.reach(play, who, self, met)

    def unmark(self, play: Play, who: Holder, name: str) -> None:
        now = self.marked(play, who)
        if not (found := exactly(name, now)):
            raise Refusal(f"{name} is not marked.")
        now.remove(found[0])
        self.put(who, now)
        self._tell_of(play, who, f"{found[0]} is cleared")
        asked = self._questions(play, who, "unmark")
        play.delete(*(asked[:1] if now else asked))

    def mark_by(self, play: Play, who: Holder, effect: Effect, cause: Cause) -> int:
        known = self.option(play.game, effect.text if effect.what == self.id else effect.what)
        name = known.name if known else effect.text
        if not name:
            return self._ask_by(play, who, effect, cause)
        marks = (effect.do == "mark") == (effect.amount > 0)
        if marks and self.has_room(play, who, name):
            self.mark(play, who, name)
        elif not marks and exactly(name, self.marked(play, who)):
            self.unmark(play, who, name)
        else:
            why_not = "cannot be marked again" if marks else "is not marked"
            play.say("reminder", f"{name} {why_not}.", private=True)
            return 0
        return effect.amount

    def _ask_by(self, play: Play, who: Holder, effect: Effect, cause: Cause) -> int:
        """Applies an effect that names no option. With a minus, it withdraws the questions that it left."""
        source = cause.roll.id if cause.roll else None
        if effect.amount >= 0:
            return self.ask_which(play, who, effect.do == "mark", effect.amount, source)
        asked = [each for each in self._questions(play, who, effect.do) if each.source == source]
        withdrawn = asked[: -effect.amount]
        play.delete(*withdrawn)
        return -len(withdrawn)

    def ask_which(
        self, play: Play, who: Holder, marks: bool, times: int = 1, source: int | None = None
    ) -> int:
        """Leaves Waiting to ask which options to mark, or to clear. Returns how many questions it left."""
        if not isinstance(who, Someone) or not (marks or self.marked(play, who)):
            return 0
        if marks and self.is_full(play, who):
            self.tell(play, who, f"nothing is left to mark ({self.label})", "reminder")
            return 0
        kind, does = ("mark", "marks") if marks else ("unmark", "clears")
        text = f"{who.name} {does} one: {self.label}"
        for _ in range(times):
            play.add(Offer(who=who.id, kind=kind, text=text, what=self.id, source=source))
        play.say("reminder", text, who, private=not self.is_public(play, who))
        return times


class ListField(Listed, called="list"):
    """Any of its options. With no options, or with `write_in`, it takes any words."""

    uses = ("max", "thresholds", "options", "write_in", *ROLL_KEYS)

    @property
    def takes_any(self) -> bool:
        return self.write_in or not self.options


class ConditionsField(ListField, called="conditions"):
    """A list of what ails someone, which stands out on screen and can be cleared all at once."""


class StatMarksField(Listed, called="stat-marks"):
    """A box beside each stat, for highlights, debilities or locks."""

    uses = ("max", "thresholds", "locks", "xp", *ROLL_KEYS)
    can_be_a_pool = False

    def every_option(self, game: Game) -> tuple[Mark, ...]:
        return tuple(Mark(id=stat, name=game.stat_name(stat), stats=(stat,)) for stat in game.stats)

    def term_label(self, bearing: Bearing) -> str:
        return self.label

    def marks_stat(self, world: World, who: Holder, stat: str) -> bool:
        return any(each.id == stat for each in self.in_force(world, who))
