"""The steps that make a character in a game in TOML."""

from functools import partial

from mc_console.fields import rows as fields
from mc_console.fields import sheet_fields
from mc_console.fields.faces import face_of
from mc_console.games.generic import sheet
from mc_console.games.generic.parts import Parts
from mc_console.games.generic.ties import ties_of
from mc_console.games.shared import choices, creation
from mc_console.games.shared.creation import Stage, Wizard
from mc_console.games.shared.sheet import part_rows
from mc_console.view.common.context import View
from mc_console.view.common.phone_parts import Player
from mc_console.view.common.questions import Field, Question
from mc_console.view.common.rows import BLANK, Button, Fill, Row, Span, row
from mc_rules.core.state import World
from mc_rules.games.generic.entities import GenericPc
from mc_rules.games.generic.format import pack
from mc_rules.sheet import values, worked_stats
from mc_rules.sheet.field import SheetField

_FURTHEST = 20
"""How far from 0 a phone lets a stat go, in a game that sets no limit."""


def _by_hand(world: World) -> Row:
    form = Fill("pc", only=("name", world.game.own(GenericPc).playbook_at), then=creation.GO_ON)
    note = f"  A name, and any {world.game.words.playbook} you like."
    return row(Button("New character", form, tone="main"), Span(note, "dim"))


def _ask_stats(player: Player, who: GenericPc) -> list[Question]:
    world, numbers = player.world, []
    for stat in worked_stats.settable(world):
        now, (least, most) = who.stats.get(stat, 0), world.game.stat_limits(stat)
        least, most = -_FURTHEST if least is None else least, _FURTHEST if most is None else most
        name, note = world.game.stat_name(stat), values.stat_note(world, stat)
        numbers.append(Field(stat, "number", name, (), now, min(least, now), max(most, now), note))
    return [choices.stats(player, choices.matching_line(world, who), numbers)] if numbers else []


def _stat_rows(view: View, who: GenericPc) -> list[Row]:
    return creation.stat_rows(view, who, choices.matching_line(view.world, who))


def _playbook_rows(view: View, who: GenericPc) -> list[Row]:
    found = part_rows(view, who, sheet.playbook(view.world, who))
    if ticks := creation.ticked(view, who, choices.moves):
        found += [BLANK, *ticks]
    return found + part_rows(view, who, sheet.moves(view.world, who))


def _details(world: World, who: GenericPc) -> list[SheetField]:
    fields = values.fields_of(world, who).values()
    return [field for field in fields if face_of(field).role != "history" and not field.is_experience]


def _ask_details(player: Player, who: GenericPc) -> list[Question]:
    world, book = player.world, pack(player.world).playbook(who.playbook_name)
    asked = [field for field in _details(world, who) if face_of(field).is_chosen_at_first]
    details = sheet_fields.question(player, "create:details", "Details", asked, "creation")
    # A playbook may fill some in itself, and that is no sign that the player has seen them.
    texts = [field for field in asked if field.holds is str and not (book and field.id in book.values)]
    is_begun = any(field.shown(world, who) not in ("", field.default) for field in texts)
    return [details._replace(done=is_begun or all(field.default for field in texts))]


def _detail_rows(parts: Parts, view: View, who: GenericPc) -> list[Row]:
    own = part_rows(view, who, *parts.beside_fields(view.world, who), sheet.gear(view.world, who))
    return [*fields.rows(view, who, _details(view.world, who)), *own]


def _ask_ties(player: Player, who: GenericPc) -> list[Question]:
    ties, found = ties_of(player.world, who), []
    for field, asked in zip(
        ties, sheet_fields.own_forms(player, "create:ties", ties, "creation"), strict=True
    ):
        text = asked.text if asked.fields else sheet_fields.ALONE
        is_done = not asked.fields or bool(field.ties(player.world, who))
        found.append(asked._replace(text=text, done=is_done))
    return found


def _tie_rows(view: View, who: GenericPc) -> list[Row]:
    return fields.rows(view, who, ties_of(view.world, who))[1:]


def wizard(parts: Parts) -> Wizard[GenericPc]:
    def stages(world: World, who: GenericPc) -> list[Stage[GenericPc]]:
        return [
            Stage(world.game.words.stats_title, _ask_stats, _stat_rows),
            Stage(
                world.game.words.playbook_title, choices.moves, _playbook_rows, lambda who: bool(who.moves)
            ),
            Stage(parts.details, _ask_details, partial(_detail_rows, parts)),
            *([Stage("Ties", _ask_ties, _tie_rows)] if ties_of(world, who) else []),
        ]

    return Wizard(GenericPc, stages, _by_hand)
