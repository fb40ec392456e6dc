"""Nothing hidden reaches a phone: in a snapshot, in a modifier's terms, or in a refusal."""

import json
import random
import re
from contextlib import suppress

import pytest

from mc_console.phones.player import intents, seeing, snapshots
from mc_console.phones.player.outlook import outlook
from mc_rules import Refusal
from mc_rules.campaign import secrecy
from tests.games.conftest import NIGHT_FERRY
from tests.player.seated import Seated, answer, any_answers, id_of
from tests.rounds import rounds
from tests.support import play

# Every secret holds the word quince.
PLANTED = """
npc Widow knows of the quince
npc Quinceman
quinceman pin
place Quincehall
front Quinceplot
clue Quinceclue about=widow a quince
widow note hides a quince
widow aka Lady Quince
widow stakes Who has the quince?
widow clock Quinceclock at3="a quince falls"
widow clock Flood new=yes at3="a quince floats" shown=yes
ama note is fated to quince
move Quincemove text="a quince"
session start
session play
scene widow
secret The quince is a lie.
whisper bo Yours is the quince.
bo diary "My quince"
bo letter Quinceletter text="Dear quince"
bo deliver
"""
HIDDEN_FIELDS = """
[threat_fields.quincegrudge]
type = "number"
[pools.quincepool]
type = "number"
public = false
[fields.quincefate]
type = "number"
public = false
"""
GAMES = {
    "table": "pc Ama bonepicker stats=1\npc Bo hocus stats=1",
    "mythos": "pc Ama clerk wealth=2\npc Bo",
    "hiding": "pc Ama oar stats=1 quincefate=2\npc Bo lantern\npool quincepool=3",
    "salvage": "pc Ama\npc Bo",
}
MC = ["ok", "undo", "redo", "session end", "session close", "session start", "ama xp +5", "widow conceal"]
MC += ["scene widow", "battle widow ama", "battle end", "npc Extra", "extra enters", "extra remove"]


@pytest.fixture
def hiding(start):
    return start(NIGHT_FERRY + HIDDEN_FIELDS)


def planted(request, game):
    table = request.getfixturevalue(game)
    play(table, GAMES[game] + PLANTED)
    return table


def is_as_projected(table, viewer):
    kept, fresh = seeing.watcher(table).sight(viewer).seen.world, secrecy.Sight(table.world, viewer).world()
    return (kept.state.entities, kept.state.recent, kept.content.moves.keys()) == (
        fresh.state.entities, fresh.state.recent, fresh.content.moves.keys()
    )  # fmt: skip


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_whatever_a_player_does_they_learn_no_secret(request, game):
    table, chance, played = planted(request, game), random.Random(1), 0
    ama, bo, tv = Seated(table, "Ama"), Seated(table, "Bo"), Seated(table)
    for turn in range(rounds(45)):
        view = ama.view
        asked = view["questions"][chance.choice(chance.choice([view["waiting"], []]) or [*view["questions"]])]
        given = any_answers(chance, view, asked["fields"], ["words", 'a "b"; c'])
        intent = answer(asked["id"], asked.get("stamp", ""), **given)
        heard = [view, tv.view, intents.explain(outlook(table, ama.viewer), intent)]
        try:
            proposal = ama.propose(intent)
            heard.append([proposal.says, proposal.line])
            heard.append(snapshots.snapshot(table, ama.viewer, [proposal]))
            ama.plays(proposal)
            played += 1
        except Refusal as refusal:
            heard.append(str(refusal))
        assert re.findall("quince.{0,40}", json.dumps(heard).lower()) == []
        if turn % 3 == 0:
            with suppress(Refusal):
                table.enter(chance.choice(MC[3:] if turn < 9 else MC))
        assert all(is_as_projected(table, each.viewer) for each in (ama, bo, tv))
    assert played > 20


@pytest.mark.parametrize("game", GAMES)
def test_a_player_gets_their_own_words_notes_and_letter(request, game):
    view = Seated(planted(request, game), "Bo").view
    assert [word["text"] for word in view["words"]] == ["Yours is the quince."]
    assert [fact["value"] for fact in view["notes"]["facts"]] == ["My quince"]
    assert "Dear quince" in json.dumps(view["cards"][view["questions"][view["letters"][0]]["move"]])
    assert [clock["name"] for clock in view["clocks"]] == ["Flood"]


def test_someone_unmet_is_refused_just_as_nobody_is(request):
    table = planted(request, "table")
    ama = Seated(table, "Ama")
    unmet, nobody = (
        ama.intent("move:person", target=id_, dice="roll") for id_ in (id_of(table, "Quinceman"), 7)
    )
    assert ama.refused(unmet) == ama.refused(nobody)
    assert (
        "quince"
        not in Seated(table).refused(answer("create", playbook="hocus", name="quinceman", line="1")).lower()
    )


def test_guessing_a_name_brings_nobody_on_stage(request):
    table = planted(request, "table")
    play(table, "pc Cy child-of-battle stats=1\ncy xp +5")
    cy = Seated(table, "Cy")
    ally = next(
        c["id"] for c in cy.question("advance")["fields"][0]["choices"] if "ally" in c["label"].lower()
    )
    assert "cannot take that" in cy.refused(
        cy.intent("advance", advance=ally, **{f"what-{ally}": "Quinceman"})
    )


def test_a_hidden_number_is_not_among_the_terms(request):
    table = planted(request, "hiding")
    ama, widow = Seated(table, "Ama"), id_of(table, "Widow")
    before = ama.explain("move:soothe", target=widow)
    table.enter("widow grudge +3")
    assert ama.explain("move:soothe", target=widow) == before


def test_the_kept_recap_follows_concealing_and_amending(table):
    play(table, "pc Ama bonepicker stats=1\nnpc Widow\nsession start\nama person widow 5 5")
    number = play(table, "share The bridge fell.").entry.number
    play(table, "session close\nsession start")
    ama = Seated(table, "Ama")
    assert "Widow" in str(ama.view["recap"]) and "bridge fell" in str(ama.view["recap"])
    table.enter("widow conceal")
    assert "Widow" not in str(ama.view)
    table.enter(f"amend {number} share The bridge held.")
    assert "bridge held" in str(ama.view["recap"])
    table.enter("undo")
    assert "bridge fell" in str(ama.view["recap"])


def test_telling_a_player_something_is_a_whisper(table):
    play(table, "pc Ama bonepicker\npc Rue sword-master\ntell ama the ferryman is lying")
    assert "is lying" in str(Seated(table, "Ama").view)
    assert "is lying" not in str(Seated(table, "Rue").view)
