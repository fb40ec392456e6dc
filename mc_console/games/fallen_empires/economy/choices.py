"""Choosing a mount and a holding's options, on a phone and on the console."""

from mc_console.games.fallen_empires.economy import holding_parts
from mc_console.games.shared import ticks
from mc_console.games.shared.choices import changed
from mc_console.games.shared.creation import as_player
from mc_console.games.shared.sheet import part_rows
from mc_console.line.tokens import quote
from mc_console.view.asking import forms
from mc_console.view.common.context import View
from mc_console.view.common.phone_parts import Player
from mc_console.view.common.questions import Alternative, Answers, Field, Question
from mc_console.view.common.rows import BLANK, Button, Fill, Row, Span, hint, row
from mc_console.view.common.sheets import SheetPart
from mc_rules.core.words import signed
from mc_rules.games.fallen_empires.characters.sheets import playbook_of
from mc_rules.games.fallen_empires.economy import holdings
from mc_rules.games.fallen_empires.model.content import Feature, pack
from mc_rules.games.fallen_empires.model.entities import Holding, Pc, words_of

_MOUNT_LOOKS = 2


def _mount(player: Player, who: Pc) -> Question:
    content, had = pack(player.world), words_of(who.mount.look if who.mount else "")
    ticked = tuple(word for word in content.mount_looks if word in had)
    looks = Field(
        "looks",
        "some",
        "Its looks",
        forms.suggesting(content.mount_looks),
        ticked,
        _MOUNT_LOOKS,
        _MOUNT_LOOKS,
    )
    kinds = tuple(
        Alternative(key, kind.name, kind.text or ", ".join(kind.traits), (looks,))
        for key, kind in content.mounts.items()
    )
    now = next((kind.id for kind in kinds if who.mount and who.mount.kind == kind.label), None)

    def lines(answers: Answers) -> list[str]:
        if not (kind := answers.text("kind")):
            return [player.line("mount", "none")]
        dropped, added = changed([looks], answers)
        look = forms.keyed("look", ", ".join([*(word for word in had if word not in dropped), *added]))
        given = [quote(kind)] if kind != now else []
        if had or added:
            given.append(look)
        return [player.line("mount", *given)] if kind != now or dropped or added else []

    return forms.creation_step(
        "Mount", [Field("kind", "one", "Mount", kinds, now, 1)], lines, bool(who.mount)
    )


def _changes(option: Feature) -> str:
    numbers = {
        name: getattr(option, name) for name in ("fortune", "keep", "defences", "stables", "harm", "armor")
    }
    parts = [f"{signed(n)} {'mounts' if name == 'stables' else name}" for name, n in numbers.items() if n]
    parts += [
        option.size or "",
        *option.qualities,
        *(f"no longer {word}" for word in (*option.ends_qualities, *option.ends_wants)),
    ]
    parts += [*(f"plenty: {gift}" for gift in option.gifts), *(f"want: {want}" for want in option.wants)]
    return ", ".join(filter(None, parts))


def _options(player: Player, holding: Holding) -> Question:
    fields = []
    for place, each in enumerate(pack(player.world).lists_of(holding.plan)):
        choices = tuple(Alternative(option.word, option.text, _changes(option)) for option in each.options)
        now, most = tuple(o.word for o in holdings.chosen(holding, each)), each.choose + holding.extra_options
        fields.append(Field(f"list-{place}", "some", each.name, choices, now, each.choose, most))

    def lines(answers: Answers) -> list[str]:
        changes = zip(("erase", "option"), changed(fields, answers), strict=True)
        return [player.line(verb, holding.kind, *map(quote, words)) for verb, words in changes if words]

    step = forms.creation_step(holding.name, fields, lines, forms.has_enough(fields))
    return step._replace(id=f"create:holding:{holding.kind}")


def questions(player: Player, who: Pc) -> list[Question]:
    mount = [_mount(player, who)] if playbook_of(player.world, who).mount else []
    return [*mount, *(_options(player, holding) for holding in who.holdings)]


def rows(view: View, who: Pc) -> list[Row]:
    """Draws everything that a PC holds, ready to change. Under each list are the totals so far."""
    player, name, found = as_player(view, who), view.name(who), []
    if who.mount or playbook_of(view.world, who).mount:
        mount = SheetPart("gear", entries=tuple(holding_parts.mount_entries(view.world, who)), shape="list")
        found = [*ticks.rows(_mount(player, who)), *part_rows(view, who, mount), BLANK]
    for holding in who.holdings:
        found += part_rows(view, who, holding_parts.describe(view.world, holding, is_brief=True))[1:]
        totals = row(Span("  Now: ", "accent"), holdings.describe(view.world, holding), hang=4)
        for field in (asked := _options(player, holding)).fields:
            found += ticks.list_rows(asked, field) + [totals] * any(choice.note for choice in field.choices)
        found.append(BLANK)
    more = row(
        Button("Gain a holding", Fill(f"{name} gain")),
        Button("Get a mount", Fill(f"{name} mount", only=("kind",))),
    )
    return [*(found or [hint("This playbook starts with no holding or mount."), BLANK]), more]
