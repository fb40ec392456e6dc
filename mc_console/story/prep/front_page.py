"""A front on one page: its threats, cast, countdowns, stakes, moves and letters, each edited in place."""

from typing import NamedTuple

from mc_console.story.prep import clocks, custom, stakes, threat_list, threat_page
from mc_console.story.prep.threat_page import labelled
from mc_console.view.common.actions import line_for
from mc_console.view.common.context import View
from mc_console.view.common.rows import (
    BLANK,
    Action,
    Ask,
    Button,
    Choose,
    Do,
    Fill,
    Go,
    MenuItem,
    Part,
    Row,
    Span,
    hint,
    row,
    spaced,
)
from mc_rules.campaign import mentions
from mc_rules.core.entities import CustomMove, Prepared, Threat
from mc_rules.core.state import World
from mc_rules.core.story import Discovery, Front
from mc_rules.story import things


class FrontPrep(NamedTuple):
    """All that belongs to a front. Each member has its own clocks and stakes."""

    front: Front
    threats: list[Threat]
    others: list[Prepared]
    """Its places and clues."""
    moves: list[CustomMove]
    letters: list[CustomMove]


def gathered(world: World, front: Front) -> FrontPrep:
    """A move or a letter belongs to a front if it was written for it or a member, or else if it names one."""
    members = things.members(world, front)
    ids = {front.id, *(each.id for each in members)}

    def belongs(written: CustomMove) -> bool:
        if written.threat is not None:
            return written.threat in ids
        return any(each.id in ids for each in mentions.named_in(world, written.move.text))

    written = [each for each in world.all(CustomMove) if each.move.group == "custom" and belongs(each)]
    threats = [each for each in members if isinstance(each, Threat)]
    return FrontPrep(
        front,
        sorted(threats, key=lambda who: (who.dead, who.away)),
        [each for each in members if not isinstance(each, Threat)],
        [each for each in written if each.letter_to is None],
        [each for each in written if each.letter_to is not None],
    )


def _section(title: str, *adding: Part | None) -> list[Row]:
    return [BLANK, row(Span(f"{title} ", "head"), *spaced(adding))]


def _indented(rows: list[Row]) -> list[Row]:
    return [
        row("  ", *each.parts, action=each.action, keys=each.keys, hang=each.hang + 2, clip=each.clip)
        for each in rows
    ]


def _clocks_and_stakes(view: View, who: Prepared) -> list[Row]:
    asked = [labelled("Stakes", *each.parts) for each in stakes.rows(view, who)]
    return [*asked, *(each for clock in who.clocks for each in clocks.listed_rows(view, who, clock))]


def _member(view: View, who: Prepared) -> list[Row]:
    name = view.name(who)
    more: dict[str, Action] = {
        "A clock": clocks.add(view, who),
        "Stakes": stakes.add(view, who),
        "A note": Fill(f"{name} note"),
        "A custom move": custom.new_move(who),
    }
    fields: list[Row] = []
    if isinstance(who, Threat):
        standing = threat_list.standing(who)
        for key, (is_set, each) in threat_page.fields(view, who).items():
            if is_set or key in ("kind", "impulse", "cast"):
                fields.append(each)
            elif each.action:
                more[key.capitalize()] = each.action
    else:
        standing = (
            [who.stored_as, "found"] if isinstance(who, Discovery) and who.revealed else [who.stored_as]
        )
    adding = Choose(f"Add to {who.name}", tuple(MenuItem(label, action) for label, action in more.items()))
    ways = [
        Button(who.name, Go("story", who.id), tone="name"),
        Button("+ add", adding),
        Button("rename", Fill(f"{name} set", (("name", who.name),), ("name",))),
        Button("take out", Do(f"{name} front none")),
    ]
    describe = Fill(f"{name} set", (("description", who.description),), ("description",))
    body = [
        labelled("Description", who.description, action=describe),
        *fields,
        *_clocks_and_stakes(view, who),
    ]
    return [row(*spaced(ways), Span(f" {' · '.join(standing)}", "dim")), *_indented(body)]


def _members(view: View, members: list[Prepared]) -> list[Row]:
    return [each for who in members for each in (BLANK, *_member(view, who))][1:]


def _bringing_in(view: View, front: Front) -> Button | None:
    outside = [
        each for each in view.world.all(Prepared) if each.front != front.id and not isinstance(each, Front)
    ]
    items = tuple(
        MenuItem(each.name, Do(line_for(view, each, "front", front.name)), each.stored_as) for each in outside
    )
    return Button("bring one in", Choose(f"What is part of {front.name}?", items)) if items else None


def buttons(view: View, front: Front) -> Row:
    name = view.name(front)
    ways = [
        Button("edit as Markdown", Do(f"edit {name}")),
        Button("+ note", Fill(f"{name} note")),
        Button("rename", Fill(f"{name} set", (("name", front.name),), ("name",))),
        Button("actions", Ask("person", front.id)),
        Button("in the log", Go("log", front.id)),
    ]
    return row(*spaced(ways))


def rows(view: View, front: Front) -> list[Row]:
    """Returns the front's prep, without its notes and its story."""
    prep, readers = gathered(view.world, front), custom.readers(view, front)
    describe = Fill(f"{view.name(front)} set", (("description", front.description),), ("description",))
    found = [row(front.description or Span("Say what this front is about…", "dim"), action=describe)]
    found += _section("Stakes", Button("+ add", stakes.add(view, front)))
    found += stakes.rows(view, front)
    found += _section("Countdowns", Button("+ add", Fill(f"{view.name(front)} segments")))
    found += [each for clock in front.clocks for each in clocks.listed_rows(view, front, clock)]
    new_threat = Button("+ add", Fill("threat", (("front", front.name),)))
    found += _section("Threats", new_threat, _bringing_in(view, front))
    found += _members(view, [*prep.threats]) or [hint("None yet. A threat needs only a name.")]
    if prep.others:
        found += [*_section("Places and clues"), *_members(view, prep.others)]
    found += _section("Custom moves", Button("+ add", custom.new_move(front)))
    found += [each for move in prep.moves for each in custom.move_rows(view, move)]
    found += _section("Love letters", Button("+ add", readers) if readers else None)
    return found + [each for letter in prep.letters for each in custom.move_rows(view, letter)]
