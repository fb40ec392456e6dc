"""What may mend between sessions: wounds, mounts, and the losses of bands and holdings."""

from collections.abc import Iterator, Sequence

from mc_console.view.common.actions import line_for
from mc_console.view.common.context import View
from mc_console.view.common.rows import Button, Do, Row, Span, bullet, spaced
from mc_rules.campaign import clocks
from mc_rules.core.words import count
from mc_rules.games.fallen_empires.characters import wounds
from mc_rules.games.fallen_empires.model.entities import Fighter, Foe, Pc


def _row(name: str, said: str, ways: dict[str, str]) -> Row:
    """`ways` has each button's line by its label. Those labelled +1 and −1 answer to + and - too."""
    keys = [(key, Do(ways[label])) for key, label in (("-", "−1"), ("+", "+1")) if label in ways]
    found = bullet(
        Span(name, "name"), f": {said} ", *spaced(Button(label, Do(line)) for label, line in ways.items())
    )
    return Row(found.parts, keys=tuple(keys), hang=found.hang)


def _hurt(view: View, who: Fighter, is_band: bool) -> Row:
    name = view.name(who)
    number = count(who.wounds, "loss", "losses") if is_band else count(who.wounds, "wound")
    ways = {"−1": f"{name} wounds -1"}
    if not isinstance(who, Pc) or who.wounds < view.world.house("wounds"):
        ways["+1"] = f"{name} wounds +1"
    ways["made good" if is_band else "healed"] = f"{name} wounds =0"
    if isinstance(who, Foe) and not is_band:
        ways["dies"] = f"{name} dies"
    return _row(who.name, ", ".join(filter(None, (number, wounds.condition(view.world, who)))), ways)


def _mounts(view: View, everyone: Sequence[Fighter]) -> Iterator[Row]:
    for who in everyone:
        if (mount := who.mount) and mount.wounds:
            head = f"{view.name(who)} mount"
            ways = {
                "−1": f"{head} wounds={mount.wounds - 1}",
                "healed": f"{head} wounds=0",
                "lost": f"{head} none",
            }
            yield _row(f"{who.name}'s {mount.kind.lower()}", count(mount.wounds, "wound"), ways)


def _holdings(view: View) -> Iterator[Row]:
    for who in view.world.in_play(Pc):
        for held in who.holdings:
            if held.losses:
                left = {"−1": held.losses - 1, "made good": 0}
                ways = {
                    label: line_for(view, who, "holding", held.kind, losses=str(n))
                    for label, n in left.items()
                }
                yield _row(f"{who.name}'s {held.name.lower()}", count(held.losses, "loss", "losses"), ways)


def parts(view: View) -> list[tuple[str, Sequence[Row]]]:
    everyone: list[Fighter] = [*view.world.in_play(Pc), *filter(clocks.is_running, view.world.all(Foe))]
    hurt = [(who, isinstance(who, Foe) and who.is_band) for who in everyone if who.wounds]
    return [
        ("Wounds", [_hurt(view, who, is_band) for who, is_band in hurt if not is_band]),
        ("Mounts", list(_mounts(view, everyone))),
        ("Losses", [*(_hurt(view, who, is_band) for who, is_band in hurt if is_band), *_holdings(view)]),
    ]
