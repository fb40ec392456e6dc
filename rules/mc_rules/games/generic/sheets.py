"""Making and changing characters and threats."""

from collections.abc import Iterable
from typing import Any

from mc_rules.campaign import deaths, people, threats
from mc_rules.core.entities import Someone
from mc_rules.core.facts import Deed
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import count, exactly, signed, starting
from mc_rules.games.generic.charter import charter_of
from mc_rules.games.generic.entities import GenericPc, Npc
from mc_rules.games.generic.format import GenericPlaybook, pack
from mc_rules.sheet import changing, values, worked_stats
from mc_rules.sheet.shifting import limit_passed
from mc_rules.story import threat_words


def _playbook(play: Play, text: str) -> GenericPlaybook | None:
    """Finds a playbook by its name, or by the start of that. For any other text, it warns."""
    content = pack(play)
    names = {each.name: each for each in content.playbooks.values()}
    begun = starting(text, names) if text else []
    known = content.playbook(text) or (names[begun[0]] if len(begun) == 1 else None)
    if text and names and not known:
        word = play.game.words.playbook
        play.warn(
            f"The game has no {word} called {text}, so that brings nothing. It has: {', '.join(names)}."
        )
    return known


def _stat_line(known: GenericPlaybook | None, place: int) -> dict[str, int]:
    lines = known.stats if known else ()
    if not 1 <= place <= len(lines):
        raise Refusal(
            f"There {'is' if len(lines) == 1 else 'are'} {count(len(lines), 'stat line')} to choose from."
        )
    return lines[place - 1]


def create(play: Play, name: str, stat_line: int | None = None, **stats: Any) -> None:
    """Makes a PC. Among the `stats` is the playbook, under the game's own word for one."""
    kind = play.game.own(GenericPc)
    known = _playbook(play, playbook := stats.pop(kind.playbook_at, ""))
    place = 1 if stat_line is None and known and len(known.stats) == 1 else stat_line
    usual = {key: stat.default for key, stat in charter_of(play).stats.items()}
    usual |= {} if place is None else _stat_line(known, place)
    who = people.introduce(play, kind(name=name, stats=usual | stats))
    setattr(who, kind.playbook_at, title := known.name if known else playbook)
    play.say(
        "sheet", f"New character: {who.name}" + (f", {title}" if title else ""), who, facts=Deed(deed="joins")
    )
    if known:
        who.gear += known.gear
        theirs = values.fields_of(play, who)
        changing.write_each(play, who, {k: v for k, v in known.values.items() if k in theirs}, is_new=True)
        people.take_missing(play, who, known.fixed)
    _check_stats(play, who, stats)


def _check_stats(play: Play, who: GenericPc, changed: Iterable[str]) -> None:
    charter = charter_of(play)
    for stat in filter(charter.stats.__contains__, changed):
        worked_stats.require_settable(play, stat)
        (least, most), now = charter.stat_limits(stat), who.stats[stat]
        if (limit := limit_passed(now, least, most)) is not None:
            stop = f"{charter.words.stat.capitalize()}s stop at {signed(limit)}"
            play.warn(f"{stop}, and {who.name}'s {play.game.stat_name(stat)} is past that.")


def set_character(play: Play, who: GenericPc, stat_line: int | None = None, **fields: Any) -> None:
    known = None
    if who.playbook_at in fields:
        text = fields.pop(who.playbook_at)
        known = _playbook(play, text)
        fields = {who.playbook_at: known.name if known else text, **fields}
    if stat_line is not None:
        fields = _stat_line(known or pack(play).playbook(who.playbook_name), stat_line) | fields
    people.require_fields(fields)
    people.set_fields(play, who, fields)
    if known:
        people.take_missing(play, who, known.fixed)
    _check_stats(play, who, fields)


def outfit(play: Play, who: Npc) -> None:
    """Gives a threat what its kind starts with, apart from whatever it has already."""
    if block := pack(play).threats.get(who.kind):
        who.gear += [] if who.gear else block.gear
        unset = {key: value for key, value in block.starts_with.items() if key not in who.sheet}
        changing.write_each(play, who, unset, is_new=True)


def _kind_meant(play: Play, name: str, description: str) -> str:
    """Finds the kind with numbers in `npc Goblin`, or failing that in `npc Snik, a goblin on the roof`."""
    kinds = {key: block for key, block in pack(play).threats.items() if block.starts_with or block.gear}
    for key, block in kinds.items():
        if exactly(name, (key, block.name)):
            return key
    described, _ = threat_words.kind_in(play, description)
    return described if described in kinds else ""


def create_threat(play: Play, name: str, how_many: int | None = None, **fields: Any) -> None:
    fields.setdefault("kind", _kind_meant(play, name, fields.get("description", "")))
    for who in threats.create(play, name, lambda free: play.game.own(Npc)(name=free, **fields), how_many):
        outfit(play, who)
    if block := pack(play).threats.get(fields["kind"]):
        play.say("threat", f"Kind: {block.name}", private=True)


def set_threat(play: Play, who: Npc, **fields: Any) -> None:
    people.require_fields(fields)
    people.set_fields(play, who, fields)
    if "kind" in fields:
        outfit(play, who)


def leave(play: Play, who: GenericPc, dead: bool, by: Someone | None = None) -> None:
    if who.dead or (who.retired and not dead):
        raise Refusal(f"{who.name} is already {'dead' if who.dead else 'retired'}.")
    who.retired = not dead
    if dead:
        deaths.declare(play, who, by)
    else:
        play.say("sheet", f"{who.name} retires", who, facts=Deed(deed="retires"))
    play.withdraw(who)


def come_back(play: Play, who: GenericPc) -> None:
    if who.in_play:
        raise Refusal(f"{who.name} is neither dead nor retired.")
    who.dead = who.retired = False
    play.say("sheet", f"{who.name} is back in play", who, facts=Deed(deed="returns"))
