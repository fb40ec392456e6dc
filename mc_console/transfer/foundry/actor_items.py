"""The moves and gear that come with an actor."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from mc_console.transfer.foundry import loose, penalties, replacing
from mc_console.transfer.foundry.config import USUAL_BANDS
from mc_console.transfer.foundry.documents import Document
from mc_console.transfer.foundry.moves import CONDITION_COUNT, Rules, for_players, move_of
from mc_console.transfer.foundry.reminders import reminder, tags_of
from mc_rules.core import limits
from mc_rules.core.entities import Character, CustomMove, Someone
from mc_rules.core.pack_format import Move
from mc_rules.core.play import Play
from mc_rules.games.generic.entities import GenericPc, Npc
from mc_rules.move_prose import Vocabulary
from mc_rules.sheet import values
from mc_rules.sheet.bearing import ALWAYS_WITH
from mc_rules.sheet.types.lists import ConditionsField


def _rules(play: Play, who: Character, actor: Document) -> Rules:
    game, rollable = play.game, play.game.vocabulary(play.content)["roll"]
    bands = {key: band for key, band in USUAL_BANDS.items() if band != "advanced" or game.scale.advanced}
    stats = {loose.bare(name): stat for stat in game.stats for name in (game.stat_name(stat), stat)}
    for key, given in loose.table(actor.system, "stats").items():
        if stat := stats.get(loose.bare(loose.line(loose.table(given).get("label")))):
            stats.setdefault(loose.bare(key), stat)
    fields = [field for field in values.fields_of(play, who).values() if field.id in rollable]
    names = {loose.bare(name): field.id for field in fields for name in (field.name, field.id)}
    counts = [(CONDITION_COUNT, field.id) for field in fields if isinstance(field, ConditionsField)]
    return Rules(
        game.scale.formula, bands, replace(Vocabulary.of(play), stats=stats, rolled=names | dict(counts[:1]))
    )


def _own_move(play: Play, who: Character, item: Document, actor: Document) -> Move:
    """A move that the game lacks. It is tagged with each condition whose label names it."""
    notes: list[str] = []
    rules = _rules(play, who, actor)
    data = loose.filled(move_of(item, rules, notes).keys)
    if "stat" in data and data["stat"] not in play.game.vocabulary(play.content)["roll"]:
        notes = [f"“{item.name}” has a roll that this game lacks, so it is only a reminder."]
        data = {
            "name": data["name"],
            "text": loose.shortened(reminder(for_players(item, notes)), limits.LINE),
        }
    basics = {
        m.id: replacing.Basic(m.name, m.stat) for m in play.content.moves.values() if m.common and m.stat
    }
    if "stat" in data and (replaced := replacing.in_text(data.get("text", ""), basics, rules.words)):
        data["like"] = replaced.move  # The conditions on that move then bear on this one.
    options = [option for field in values.fields_of(play, who).values() for option in field.options]
    tags = [
        (ALWAYS_WITH + option.id)[: limits.NAME]
        for option in options
        if option.modifier and penalties.names(option.text, item.name)
    ]
    for note in dict.fromkeys(notes):
        play.warn(note)
    tags += data.get("tags", [])
    return Move.model_validate(data | {"group": "playbook", "basis": "homebrew", "tags": tags})


def _give_move(
    play: Play, who: Character, item: Document, actor: Document, is_news: Callable[[str, object], bool]
) -> None:
    """Nothing happens on taking it, since the actor's stats have had that already."""
    name = loose.bare(loose.shortened(item.name))
    if not is_news(f"move {name}", reminder(item) + loose.line(item.system.get("rollType"))):
        return
    known = [move for move in play.content.moves.values() if loose.bare(move.name) == name]
    if known:
        best = next((move for move in known if move.id in who.moves), known[0])
        if not best.common and best.id not in who.moves:
            who.moves.append(best.id)
        return
    move = _own_move(play, who, item, actor)
    theirs = (c for c in play.all(CustomMove) if c.key in who.moves and loose.bare(c.move.name) == name)
    custom = next(theirs, None) or play.add(CustomMove(move=move))
    custom.move = move.model_copy(update={"id": custom.key})
    if custom.key not in who.moves:
        who.moves.append(custom.key)


def give(
    play: Play, who: Someone, actor: Document, is_news: Callable[[str, object], bool]
) -> Iterator[tuple[str, str]]:
    """Yields a label and a text for whatever has no place on the sheet."""
    yield "Traits", ", ".join(tags_of(actor.system))
    for item in actor.items:
        name = loose.shortened(item.name)
        if item.kind == "move" and isinstance(who, Character):
            _give_move(play, who, item, actor, is_news)
        elif item.kind in ("move", "npcMove") and isinstance(who, Npc):
            said = loose.shortened(f"{name}: {words}" if (words := reminder(item)) else name, limits.LINE)
            if is_news(f"move {name}", said):
                who.moves = [
                    *(move for move in who.moves if move != name and not move.startswith(f"{name}: ")),
                    said,
                ]
        elif item.kind == "equipment":
            number = loose.number(item.system.get("quantity")) or 1
            about = " ".join(filter(None, (f"×{number}" if number > 1 else "", reminder(item))))
            if not isinstance(who, GenericPc | Npc):
                yield "Gear", name
            elif is_news(f"gear {name}", name) and name not in who.gear:
                who.gear.append(name)
            yield "", about and f"{name}: {about}"
        elif item.kind != "playbook":
            yield "", ": ".join(filter(None, (name, reminder(item))))
