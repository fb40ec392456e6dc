"""All that follows from the description of a kind of thing. A kind that is added is tested here too."""

import json

import pytest

from mc_console.commands.opening import create_table, open_table
from mc_console.display import pages
from mc_console.story.memory import finding
from mc_console.table.dice import seeded
from mc_console.transfer.exporting import export
from mc_console.transfer.prep.vault import write_vault
from mc_console.view.common.context import View
from mc_rules.core.story import THINGS, Discovery
from tests.player.seated import Seated
from tests.support import dump, play, refused

pytestmark = pytest.mark.parametrize("kind", THINGS, ids=lambda kind: kind.stored_as)


def details(kind):
    return {each.field: "Vorl" if each.is_a_name else f"zzdetail{n}" for n, each in enumerate(kind.details)}


def add(table, kind):
    play(table, f"pc Ama bonepicker stats=1\nnpc Vorl\nsession start\n{kind.stored_as} Quern: zzwords")
    play(table, [f"quern set {field.replace('_', '-')}={value}" for field, value in details(kind).items()])
    return table.world.all(kind)[0]


def shown(table, key, about=None):
    view = View(table, width=200)
    return "\n".join(each.text for each in pages.page(view, key, about).rows(view))


def seen_by_players(table, seat):
    exports = [export(table, name) for name in ("recap", "transcript", "sheets")]
    return "\n".join([json.dumps(seat.view), shown(table, "players"), *exports])


def test_it_is_saved_dumped_listed_shown_and_found(table, kind):
    thing = add(table, kind)
    with open_table(table.path, read_only=True) as again:
        (dumped,) = dump(again)[kind.plural()]
    assert dumped.items() >= {"name": "Quern", "description": "zzwords", **details(kind)}.items()
    assert "Quern" in shown(table, "threats")
    for words in ("zzwords", *details(kind).values()):
        assert words in shown(table, "story", thing.id)
        assert thing.id in [match.who.id for match in finding.find(table, words).matches]


def test_players_learn_of_it_only_as_it_was_revealed(table, kind):
    add(table, kind)
    seat = Seated(table, "Ama")
    assert not any(each in seen_by_players(table, seat) for each in ("Quern", "zzwords"))
    play(table, "reveal quern\nquern set description=zzedited")
    seen = seen_by_players(table, seat)
    assert "Quern" in seen
    assert ("zzwords" in seen) == issubclass(kind, Discovery)
    assert not any(each in seen for each in ("zzedited", *details(kind).values()))


@pytest.mark.parametrize("way", ["prep.md", "vault"])
def test_it_goes_out_with_the_prep_and_comes_back(table, kind, way, tmp_path):
    add(table, kind)
    if way == "vault":
        write_vault(table, tmp_path / way)
    else:
        (tmp_path / way).write_text(export(table, "prep"), encoding="utf-8")
    with create_table(tmp_path / "other.db", "fallen-empires", "Other", seeded(1)) as other:
        play(other, f'pc Ama bonepicker\nimport "{tmp_path / way}"')
        assert dump(other)[kind.plural()] == dump(table)[kind.plural()]


def test_it_refuses_the_details_of_other_kinds(table, kind):
    add(table, kind)
    for field in {each.field for other in THINGS for each in other.details} - details(kind).keys():
        assert "which has no" in refused(table, f"quern set {field.replace('_', '-')}=Vorl")
    assert "Say what to set" in refused(table, "quern set")
