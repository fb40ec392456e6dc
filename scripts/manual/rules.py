"""The tables in docs/moves.md and docs/rulings.md, from the packs."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from mc_rules import load_packs
from mc_rules.campaign.people import shown
from mc_rules.core.pack_format import Content, Move
from mc_rules.games import load_game
from mc_rules.games.fallen_empires.model.content import FallenContent
from scripts.manual.pages import DOCS, table

_BLOCK = re.compile(r"(<!-- (\w+): ([\w-]+) -->\n).*?(<!-- end -->)", re.DOTALL)

# What the program keeps, and the effects, boons, traits and tags that stand for it.
_KEPT = {
    "another stat": "swap",
    "the mount's numbers": "race strength leap",
    "an exchange": "exchange",
    "harm": "hit harm harm-everyone worse inflict suffer strike chaos spare weapon rider",
    "armor": "armor bare-armor rider",
    "harm to a mount": "mount-harm",
    "a fall": "dismount",
    "healing": "heal rested survive",
    "dying or death": "dying kill mercy",
    "coming back": "revive",
    "injuries": "injury severity linger pass-on",
    "disorders": "disorder lasting-disorder",
    "danger": "danger",
    "resisted fear": "resist",
    "hold": "hold",
    "forward": "forward",
    "ongoing": "ongoing",
    "a bonus to rolls": "roll read",
    "a change to another's roll": "aid",
    "an extra choice": "choice",
    "who guards whom": "guard",
    "experience": "xp carrot",
    "a lost highlight": "stick",
    "Hx": "hx hx-set",
    "a stat": "stat",
    "keep": "keep",
    "a debt": "owes",
    "devotion": "devotion devotion-max refund",
    "plenty and want": "plenty want-all",
    "a holding": "holding",
    "a band": "mob",
    "a note": "note",
    "the choice that follows": "ask",
    "an offer to pair or part": "face part",
    "an offer to leave the battle": "withdraw",
    "an offer to ride": "ride",
    "an offer of losses": "backlash",
    "an ally": "ally",
    "a switch": "switch",
    "the use of another move": "gift take use",
    "the next roll to make": "offer frighten",
    "no special for the partner": "annul",
}
_BY_TAG = {"race", "strength", "leap", "exchange"}
_BY_LINE = {"receive": "money", "buy": "money", "end-session": "experience"}
"""Moves whose work is done by a line of their own."""


@cache
def _pack(game: str) -> Content:
    return load_packs(load_game(game))


def _words(content: Content, move: Move, advanced: bool = True) -> set[str]:
    """A move that another leads to has a 12+ only if that one has."""
    move = move if advanced else move.model_copy(update={"advanced": None})
    words = {*(trait.does for trait in move.traits), *_BY_TAG.intersection(move.tags)}
    for effect in move.every_effect():
        if effect.do in ("use", "ask"):
            led_to = content.moves[effect.what]
            words |= _words(content, led_to, move.advanced is not None)
            if (effect.do, led_to.group) == ("use", "follow-up"):
                continue
        words.add(effect.what if effect.do in ("boon", "suggest") else effect.do)
    return words


def applied(content: Content, move: Move) -> str:
    words = _words(content, move) | ({move.stat} & {"keep", "devotion"})
    kept = [what for what, signs in _KEPT.items() if words.intersection(signs.split())]
    return _BY_LINE.get(move.id) or ", ".join(kept)


def _groups(content: Content) -> dict[str, list[Move]]:
    groups: dict[str, list[Move]] = {}
    for move in (move for move in content.moves.values() if move.common):
        groups.setdefault(move.group.capitalize(), []).append(move)
    for playbook in content.playbooks.values() if isinstance(content, FallenContent) else ():
        trappings = (item for each in playbook.gear for item in each.items if item in content.moves)
        keys = (*playbook.fixed, *playbook.moves, *trappings, playbook.special)
        groups[playbook.name] = [content.moves[key] for key in keys]
    return groups


def _moves(game: str) -> str:
    content, stat_name = _pack(game), load_game(game).stat_name

    def cells(move: Move) -> tuple[str, ...]:
        name = move.name + ("" if move.basis == "sheet" else f" [{move.basis}]")
        return name, f"`{move.id}`", move.stat and stat_name(move.stat), applied(content, move)

    rows: list[tuple[str, ...]] = []
    for name, moves in _groups(content).items():
        rows += [(f"**{name}**", "", "", ""), *map(cells, moves)]
    return table(("Move", "Word", "Rolls", "Applies"), rows)


def _rulings(game: str) -> str:
    rows = []
    for ruling in _pack(game).rulings.values():
        mark = "" if ruling.basis == "ours" else f" [{ruling.basis}]"
        rows.append((ruling.name + mark, ruling.text))
    return table(("Topic", "Ruling"), rows)


def _house(game: str) -> str:
    rows = []
    for key, rule in load_game(game).house_rules.items():
        values = "yes or no" if rule.yes_or_no else f"{rule.least} to {rule.most}"
        default = shown(bool(rule.default) if rule.yes_or_no else rule.default)
        rows.append((f"`house {key}=`", rule.text, default, values))
    return table(("Line", "Rule", "Default", "Values"), rows)


_TABLES: dict[str, Callable[[str], str]] = {"moves": _moves, "rulings": _rulings, "house": _house}


def _text(page: Path) -> str:
    """The page, with everything between `<!-- TABLE: GAME -->` and `<!-- end -->` written afresh."""
    return _BLOCK.sub(lambda m: f"{m[1]}\n{_TABLES[m[2]](m[3])}\n\n{m[4]}", page.read_text(encoding="utf-8"))


def published() -> dict[Path, str]:
    return {page: _text(page) for page in (DOCS / "moves.md", DOCS / "rulings.md")}
