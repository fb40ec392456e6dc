"""What a line's preview says of who will see it is true."""

import json
import random
import re
from difflib import unified_diff

import pytest

from mc_console.display.feedback import preview_rows
from mc_console.line.completion import Completion
from mc_console.transfer.exporting import export
from mc_console.view.common.context import View
from mc_console.view.logbook.headlines import mark_of
from mc_rules.core.entities import Character, Prepared, Threat
from tests.player.seated import Seated
from tests.rounds import rounds
from tests.support import play
from tests.table.generated import any_line, attempt
from tests.view.looking import page, text

PREP = [
    "{npc} dies", "{npc} back", "{npc} dies by {other}", "{npc} away", "{npc} pin", "{npc} unpin",
    "{npc} remove",
    "{npc} harm 1", "{npc} injury serious Cut", "{npc} ally", "{npc} at Lair", "{pc} at Lair", "{npc} exits",
    "{thing} set name={name}", "{thing} set description={name}", "{thing} aka {name}", "{thing} conceal",
    "{thing} clock +1", "{thing} clock shown=yes", "{thing} clock shown=no", "{thing} clock name={name}",
    "{thing} unclock", "{thing} note {name}", "{npc} becomes place",
    "{npc} becomes {thing}", "{npc} set size=large", "reveal {thing}",
    "scene at={name}", "scene at={name} {pc} {npc}", "meanwhile", "session close", "session start", "resume",
    "resume no", "session play", "session end", "rename {name}", "move {name}", "{pc} letter {name}",
    "{npc} hp -2", "{npc} gear mail", "{npc} mark scared", "{npc} sway {other} +1", "{pc} omen +1",
]  # fmt: skip


def audience(table, line):
    return text(preview_rows(table.preview(line), Completion(0, []), View(table)))


def is_private(previewed):
    return "Private →" in previewed and not re.search(
        r"^(Players see|Only .* sees?) →", previewed, re.MULTILINE
    )


def all_that_players_see(table):
    """It leaves out what phones offer only for the last few entries, since any entry at all ages that."""
    state = table.world.state
    recent, state.recent = state.recent, ()
    seats = {pc.name: Seated(table, pc.name) for pc in table.world.all(Character)[:2]} | {"TV": Seated(table)}
    shown = {name: json.dumps(seat.view, indent=1, ensure_ascii=False) for name, seat in seats.items()}
    shown["screen"] = text(page(table, "players"))
    state.recent = recent
    return shown | {name: export(table, name) for name in ("recap", "transcript", "sheets")}


def line_of_prep(chance, table, name):
    def anyone(kind):
        everyone = table.world.all(kind)
        return table.grammar.name(chance.choice(everyone)) if everyone else "nobody"

    people = {"npc": anyone(Threat), "other": anyone(Threat), "pc": anyone(Character)}
    return chance.choice(PREP).format(thing=anyone(Prepared), name=name, **people)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(rounds(2)))
def test_a_private_line_changes_nothing_that_players_see(under_way, seed):
    table, chance = under_way, random.Random(seed)
    checked, before = 0, None
    for turn in range(80):
        line = line_of_prep(chance, table, f"Zed{turn}") if chance.random() < 0.7 else any_line(chance, table)
        if not is_private(audience(table, line)):
            before = None if attempt(table, line) else before
            continue
        before = before or all_that_players_see(table)
        attempt(table, line)
        after = all_that_players_see(table)
        for viewer, shown in before.items():
            changes = "\n".join(unified_diff(shown.splitlines(), after[viewer].splitlines(), n=1))
            assert not changes, f"{line} shows to {viewer}:\n{changes}"
        checked += 1
    assert checked > 10


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("sarl set name=Tam", "Players see"),
        ("inn set name=Den", "Players see"),
        ("sarl at Tower", "Players see"),
        ("hob remove", "Players see"),
        ("hob set name=Tam", "Private"),
        ("mill set name=Den", "Private"),
        ("hob dies", "Private"),
        ("renote 6 Snow.", "Players see"),
    ],
)
def test_the_preview_and_the_log_agree_on_who_sees_an_edit(table, line, start):
    play(
        table,
        "pc Ama bonepicker stats=1\nnpc Hob\nnpc Sarl\nscene at=Mill hob\nscene at=Inn sarl\nshare Rain.",
    )
    assert audience(table, line).startswith(start)
    mark = mark_of(table.world, play(table, line).entry)
    assert (mark is not None and mark.text == "MC only") == (start == "Private")


def test_a_name_keeps_its_capital_in_the_recap(mythos):
    play(mythos, 'pc Mabel clerk\nmabel disease "Whateley\'s rot"\nmabel disease "Innsmouth look"')
    play(mythos, 'mabel disease "Salt cough"')
    told = export(mythos, "recap").replace("\\", "")
    assert all(f"with {name}." in told for name in ("Whateley's rot", "Innsmouth look", "salt cough"))
