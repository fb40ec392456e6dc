"""A player's answers become the right lines, for their own character alone."""

import pytest

from mc_console.phones.player import intents
from mc_rules import Refusal
from tests.player.seated import Seated, answer, id_of
from tests.support import play, sheet, warnings

PARTY = """
pc Ama bonepicker cool=1 hard=0 hot=1 sharp=2 weird=-1
pc Rue sword-master cool=1 hard=2 hot=0 sharp=1 weird=-1
ama hx rue =2
npc Sarl
scene sarl
"""


@pytest.fixture
def party(table):
    play(table, PARTY)
    return Seated(table, "Ama"), Seated(table, "Rue")


def test_the_modifier_is_explained_before_anything_changes(table, party):
    ama, _ = party
    play(table, "ama forward +1\nama ongoing -2")
    entries = len(table.log)
    told = ama.explain("move:sitch", bonus=1)
    terms = [(term["amount"], term["label"]) for term in told["terms"]]
    assert terms == [("+2", "sharp"), ("+1", "forward"), ("−2", "ongoing"), ("+1", "modifier")]
    # With +2, 15 of 36 throws reach 10, and 6 fall short of 7.
    assert (told["modifier"], [each["percent"] for each in told["odds"]]) == (2, [42, 42, 17])
    assert (told["dice"], len(table.log)) == ([6, 6], entries)


def test_real_dice_go_in_the_line_and_rolled_ones_are_left_to_the_table(table, party):
    ama, _ = party
    sarl = id_of(table, "Sarl")
    thrown = ama.propose(ama.intent("move:person", target=sarl, dice=[3, 4]))
    assert (thrown.kind, thrown.line) == ("moves", "ama person sarl 3 4")
    rolled = ama.propose(ama.intent("move:person", target=sarl, dice="roll"))
    assert (rolled.line, rolled.rolls_dice) == ("ama person sarl", True)


@pytest.mark.parametrize("dice", [None, [], [9], [7, 1], [0, 3], [1, 2, 3], "12+", ["4", "5"]])
def test_dice_that_cannot_be_are_refused(party, dice):
    ama, _ = party
    if dice == [9]:  # One number is the two dice's sum, and never a total that skips the modifier.
        assert ama.propose(ama.intent("move:danger", dice=dice)).line == "ama danger d9"
    else:
        assert ama.refused(ama.intent("move:danger", dice=dice))


def test_help_changes_the_picks_and_an_answer_to_the_old_roll_is_refused(table, party):
    ama, rue = party
    rue.play("move:seize", target=id_of(table, "Sarl"), dice=[3, 4])
    too_soon = rue.intent("pick:", options=["1", "3"])
    ama.play("aid:", dice=[4, 2])  # 6 and Hx +2 is 7–9, which is +1: Rue's 9 becomes 10.
    assert (ama.view["rolls"][1]["total"], ama.view["help"], rue.waiting) == ("10", {}, ["Choose 3"])
    assert "changed" in rue.refused(too_soon)
    assert "choose 3, not 2" in rue.refused(rue.intent("pick:", options=["1", "3"]))
    in_time = rue.intent("pick:", options=["1", "3", "4"])
    play(table, [rue.propose(in_time).line, "ok"])
    assert "answered already" in rue.refused(in_time)


def test_a_player_cannot_answer_what_another_was_asked(table, party):
    ama, rue = party
    rue.play("move:person", target=id_of(table, "Sarl"), dice=[5, 5])
    play(table, "rue harm 2\nrue xp +5\nrue diary Mine")
    own = set(ama.view["questions"])
    theirs = [asked for id_, asked in rue.view["questions"].items() if id_ not in own]
    assert {"hold", "offer", "advance", "diary"} <= {asked["id"].partition(":")[0] for asked in theirs}
    for asked in theirs:
        assert "no longer applies" in ama.refused(answer(asked["id"], asked.get("stamp", "")))
    assert "no longer applies" in ama.refused(answer("create", playbook="hocus", name="Twin"))
    assert "no longer applies" in Seated(table).refused(answer("move:danger", dice=[6, 6]))


def test_hold_is_spent_once_for_each_answer(table, party):
    ama, _ = party
    ama.play("move:person", target=id_of(table, "Sarl"), dice=[5, 5])
    spending = ama.intent("hold:", on="1")
    table.enter(ama.propose(spending).line)
    assert ama.view["standing"]["facts"][0]["value"] == "2"
    assert "changed" in ama.refused(spending)


def test_the_checklists_of_an_evening(table, party):
    ama, rue = party
    play(table, "ama keep =3\nrue keep =0\nsession start")
    assert ama.waiting == ["Highlights", "Lifestyle"]
    ama.play("highlights", stats=["sharp", "hx"])
    ama.play("lifestyle", level="2")
    assert "not one of the choices" in rue.refused(rue.intent("lifestyle", level="1"))
    rue.play("lifestyle", level="0")
    assert "If nobody pays" in rue.waiting
    ama.play("Pay for Rue", pays="pay")
    assert (sheet(table, "Ama")["keep"], sheet(table, "Rue")["debts"]) == (0, {"Ama": 1})
    play(table, "session play\nsession end")
    rue.play("Who knows", knows=str(id_of(table, "Ama")))
    ama.play("Who knows", knows="nobody", misjudged=str(id_of(table, "Rue")))
    assert (sheet(table, "Ama")["hx"], sheet(table, "Rue")["hx"]) == ({"Rue": 3}, {"Ama": -1})
    assert ama.waiting == rue.waiting == []


def test_going_over_the_creation_steps_later_is_a_change_to_the_sheet(table, party):
    ama, _ = party
    assert ama.propose(ama.intent("create:look", own="scarred")).kind == "creation"
    table.enter("session start")
    assert ama.propose(ama.intent("create:look", own="scarred")).kind == "sheet"


def first_choices(fields):
    found = {}
    for field in (field for field in fields if field["type"] in ("one", "some")):
        chosen = field["choices"][: field.get("least", 0) if field["type"] == "some" else 1]
        found[field["id"]] = [each["id"] for each in chosen] if field["type"] == "some" else chosen[0]["id"]
        for each in chosen:
            found |= first_choices(each.get("fields", []))
    return found


@pytest.mark.slow
def test_every_playbook_can_be_made_from_nothing_to_finished(table):
    books = [each["id"] for each in Seated(table).question("create")["fields"][0]["choices"]]
    for number, book in enumerate(books):
        Seated(table).play("create", playbook=book, name=f"Player {'ABCDEFGHIJKL'[number]}", line="1")
    for number, book in enumerate(books):
        player = Seated(table, f"Player {'ABCDEFGHIJKL'[number]}")
        for _ in range(12):
            view = player.view
            if step := next(
                (id_ for id_ in view["creation"] if not view["questions"][id_].get("done")), None
            ):
                reply = player.play(step, **first_choices(view["questions"][step]["fields"]))
                # A warning keeps it from being let through, so only options that clash may draw one.
                assert [each for each in warnings(reply) if "at odds" not in each] == []
        assert step is None, book
    assert len(books) == 9


def test_a_game_in_toml_has_its_own_fields_dice_and_steps(ferry):
    Seated(ferry).play("create", playbook="oar", name="Ines", line="2")
    ines = Seated(ferry, "Ines")
    ines.play("create:stats", line="1")
    play(ferry, "pc Joss lantern\nsession start\nsession play")
    ines.play("field:chill", chill=4)
    ines.play("field:conditions", conditions=["0 Soaked", "0 Blinded"])
    assert sheet(ferry, "Ines")["sheet"]["fading"] is True  # The track's threshold was passed.
    told = ines.explain("move:craft")
    assert (told["dice"], told["drop"], told["modifier"]) == ([6, 6, 6], -1, -1)
    ines.play("move:craft", dice=[6, 5, 1])
    assert ines.view["rolls"][0]["total"] == "5"
    ferry.enter("session end")
    assert ines.waiting == ["Ashore", "Favors"]
    ines.play("Ashore", yes=["landed", "promise"])
    assert sheet(ferry, "Ines")["xp"] == 3  # With one for the miss.


def test_one_die_is_a_face_and_not_a_total(start):
    table = start('[game]\nname = "Solo"\n[stats]\ngrit = "Grit"\n[rolls]\ndice = "1d12"\n')
    table.enter("pc Ida grit=2")
    Seated(table, "Ida").play("move:grit", dice=[6])
    assert Seated(table).view["rolls"][0]["total"] == "8"


HOSTILE = [
    'say "hi"; rue dies', "x\nundo", "name=Evil armor=9", "<img src=x onerror=alert(1)>", "[/bold] [red]",
    "“odd” ‘quotes’ „here“ `too`", 'ends with "', "Rue: a colon?", "# and a comma,", "7", "number=1 x",
]  # fmt: skip


@pytest.mark.slow
@pytest.mark.parametrize("text", HOSTILE)
def test_a_players_text_stays_one_value(table, party, text):
    ama, _ = party
    one_line, rue = " ".join(text.split()), sheet(table, "Rue")
    ama.play("diary", text=text)
    ama.play("field:goals", goals=text)
    Seated(table).play("create", playbook="hocus", name=text, line="1")
    named = Seated(table, one_line)
    named.play("create:moves", **first_choices(named.question("create:moves")["fields"]))
    assert ama.view["notes"]["facts"][0]["value"] == text
    assert table.world.state.entities[id_of(table, "Ama")].goals == one_line
    assert named.view["me"]["name"] == one_line
    assert sheet(table, "Rue") == rue | {"hx": rue["hx"] | {one_line: 0}}


def test_notes_can_be_edited_and_erased(party):
    ama, _ = party
    for text in ("one", "two"):
        ama.play("diary", text=text)
    newest, oldest = (fact["ask"] for fact in ama.view["notes"]["facts"])
    ama.play(oldest, text="")
    ama.play(newest, text="three")
    assert [fact["value"] for fact in ama.view["notes"]["facts"]] == ["three"]


@pytest.mark.parametrize(
    "data",
    [
        "ama dies",
        {"kind": "line", "question": "ama dies"},
        {"kind": "answer", "question": "diary", "who": 200},
        {"kind": "answer", "question": "diary", "answers": {"text": {"deep": 1}}},
        {"kind": "answer", "question": "x" * 4001},
    ],
)
def test_anything_but_a_typed_intent_is_refused(data):
    with pytest.raises(Refusal, match="not something that this page sends"):
        intents.read_intent(data)


def test_a_free_for_all_asks_those_in_it_for_their_roll(table, party):
    ama, rue = party
    play(table, "ffa rue sarl")
    assert (ama.waiting, rue.waiting) == ([], ["A chaotic free-for-all"])
    rue.play("ffa:", dice=[3, 4])  # With +1 cool, that is a 7–9.
    assert rue.waiting == ["Choose 2"]


def test_an_improvement_that_can_be_taken_twice_is_offered_once(table, party):
    _, rue = party
    play(table, "rue xp +5")
    labels = [each["label"] for each in rue.question("advance")["fields"][0]["choices"]]
    assert labels.count("Another playbook's move") == 1


def test_a_sent_history_says_whom_it_is_about(table, party):
    _, rue = party
    sent = rue.propose(rue.intent("History", **{str(id_of(table, "Ama")): "2"}))
    assert sent.says == "History: Ama, Hx +2"


def test_an_improvement_takes_its_choice_or_a_typed_name(table):
    play(table, "pc Pyre child-of-battle stats=1\npyre xp +10")
    pyre = Seated(table, "Pyre")
    pyre.play("advance", advance="5", **{"what-5": ["merciless"]})
    pyre.play("advance", advance="7", **{"what-7": "Old Tam"})
    assert table.world.state.entities[id_of(table, "Pyre")].moves == ["merciless"]
    assert table.world.state.entities[id_of(table, "Old Tam")].ally == "Pyre's ally"
