"""What can be wrong with the amounts of a pack, once each has been read by itself."""

from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from mc_rules.campaign.effects import read_elsewhere
from mc_rules.core import amounts
from mc_rules.core.game import Game
from mc_rules.core.pack_format import Effect
from mc_rules.core.words import misspelt
from mc_rules.sheet import lookups
from mc_rules.sheet.field import MAX, AmountUse
from mc_rules.sheet.format import TARGET, SheetContent

Fault = tuple[str, str]
_MOST_STEPS = 150


class _Checking:
    def __init__(self, content: SheetContent, game: Game) -> None:
        self.content, self.game = content, game
        self.names = {*game.stats, *content.names_in_amounts}
        self.needs = self._needs()

    def _id(self, name: str) -> str:
        return self.content.id_in_amounts(name.removeprefix(TARGET), self.game.stats)

    def _needs(self) -> dict[str, list[str]]:
        """Returns, for each name that is worked out, the amounts that it is worked out from."""
        found = {stat: [amount] for stat, amount in self.game.worked_stats.items()}
        for _, use in self.content.amounts():
            for name in use.gives:
                found.setdefault(name, []).append(use.amount)
        return found

    def _reads(self, name: str) -> set[str]:
        sums = map(amounts.parse, self.needs.get(name, ()))
        return {self._id(each).rpartition(".")[2] for parsed in sums for each in parsed.names}

    def circles(self) -> Iterator[Fault]:
        graph = {name: self._reads(name) for name in self.needs}
        try:
            order = list(TopologicalSorter(graph).static_order())
        except CycleError as error:
            circle = error.args[1][::-1]
            yield self._entry(circle[0]), f"its amount goes round in a circle: {' → '.join(circle[:12])}."
            return
        # Each use of a name works it out afresh, so a long chain of them would take too long to draw.
        steps: dict[str, int] = {}
        for name in order:
            names = [each for amount in self.needs.get(name, ()) for each in amounts.parse(amount).names]
            steps[name] = 1 + sum(steps[self._id(each).rpartition(".")[2]] for each in names)
            if steps[name] > _MOST_STEPS:
                yield self._entry(name), "it is worked out from too many others. Make its amount simpler."
                return

    def _entry(self, name: str) -> str:
        entries = (entry for entry, use in self.content.amounts() if name in use.gives)
        return next(entries, f"stats.{name}")

    def _fault_of_name(self, name: str, use: AmountUse) -> str:
        key = self._id(name)
        if name.startswith(TARGET) and not use.is_of_a_move:
            return f"only a move has a target, so `{use.key}` cannot use {name}."
        if key not in self.names:
            parts = [self._id(part) for part in name.removeprefix(TARGET).split("-")]
            if len(parts) > 1 and all(part in self.names for part in parts):
                return f"“{name}” is read as one name. To subtract, put spaces around the minus."
            if any(field.id == key for field in self.content.every_field):
                return f"“{name}” holds no number, so an amount cannot use it."
            known = sorted(self.names, key=lambda each: (each.endswith(MAX), each))
            return f"in `{use.key}`, {misspelt(name, known, 'a known field or stat')}"
        if key in self.content.rolled_names and not use.may_roll:
            return f"“{name}” holds dice, and nothing is rolled for `{use.key}`."
        if key in self.content.hidden and use.is_on_show:
            return f"“{name}” is hidden from players, and they would see it in `{use.key}`."
        return ""

    def faults_of(self, use: AmountUse) -> Iterator[str]:
        parsed = amounts.parse(use.amount)
        if parsed.has_dice and not use.may_roll:
            yield f"`{use.key}` cannot have dice in it, since nothing is rolled for it."
        yield from filter(None, (self._fault_of_name(name, use) for name in parsed.names))
        for table in parsed.lookups:
            if not {table, table.replace("_", "-")} & set(self.content.lookups):
                advice = "" if self.content.lookups else f" Declare it as [lookups.{table}]."
                yield f"{misspelt(table, self.content.lookups, 'a known look-up')}{advice}"


def faults(content: SheetContent, game: Game, own: Iterable[tuple[str, Effect]]) -> Iterator[Fault]:
    """Yields each entry whose amount cannot be worked out, and says why. `own` are the game's own effects."""
    for key, table in content.lookups.items():
        yield from ((f"lookups.{key}", fault) for fault in lookups.faults(table))
    uses = [*content.amounts()]
    uses += [(f"stats.{stat}", AmountUse("amount", amount)) for stat, amount in game.worked_stats.items()]
    for entry, effect in (*content.effects(), *own):
        rule = game.effects.get(effect.do)
        if effect.worked and rule and rule.run is read_elsewhere:
            yield entry, f"the effect “{effect.do}” takes only a plain number as its `amount`."
        elif effect.worked:
            uses.append(
                (
                    entry,
                    AmountUse("amount", effect.worked, may_roll=True, is_of_a_move=True, is_on_show=False),
                )
            )
        if effect.do == "stat" and effect.what in game.worked_stats:
            yield entry, f"“{effect.what}” is worked out, so change what it comes from instead."
    for key, move in content.moves.items():
        for trait in (trait for trait in move.traits if trait.worked):
            if trait.does not in game.worked_traits:
                yield f"moves.{key}", f"the trait “{trait.does}” takes only a plain number as its `amount`."
            use = AmountUse("amount", trait.worked, may_roll=trait.does == "inflict", is_of_a_move=True)
            uses.append((f"moves.{key}", use._replace(is_on_show=False)))
    if not uses:
        return
    checking = _Checking(content, game)
    for entry, use in uses:
        yield from ((entry, fault) for fault in checking.faults_of(use))
    yield from checking.circles()
