"""What table talk shows, keeps and refuses. The lines that it understands are in the cases."""

import pytest

from mc_console.display import feedback, settings
from mc_console.line.completion import Completion
from mc_console.talk.learning import phrases_for
from mc_console.talk.refusals import Narration, Readings
from mc_console.view.common.context import View
from mc_rules import Refusal
from mc_rules.moves import rolls
from tests.packs.page import examples
from tests.support import check, entities, play, refused, sheet


@pytest.fixture
def party(table):
    play(table, "pc Rue sword-master stats=1\npc Ama bonepicker stats=1\nnpc Sarl\nrue keep =3")
    return table


def text(rows):
    return "\n".join(row.text for row in rows)


def test_the_strict_form_is_previewed_replied_and_logged(party):
    preview = party.preview("Rue takes two harm.")
    assert "Read as rue harm 2" in text(feedback.preview_rows(preview, Completion(0, [])))
    reply = party.enter("Rue takes two harm.")
    assert (reply.strict, reply.entry.line, reply.entry.events) == (
        "rue harm 2",
        "rue harm 2",
        (*preview.events,),
    )
    assert "rue harm 2" in text(feedback.reply_rows(reply))


def test_a_strict_line_is_not_echoed(party):
    assert party.preview("rue harm 2").strict == party.enter("rue harm 2").strict == ""


def test_a_roll_that_waits_for_dice_still_shows_its_strict_form(party):
    preview = party.preview("roll danger for rue")
    assert (preview.strict, preview.dice.headline) == ("rue danger", "Rue goes into danger")


def test_several_readings_are_listed_and_each_can_be_entered(party):
    refusal = party.preview("rue attacks sarl 8").refusal
    assert isinstance(refusal, Readings)
    assert set(refusal.readings) == {"rue fly sarl 8", "rue seize sarl 8", "rue duel sarl 8"}
    assert f"2 {refusal.readings[1]}" in text(feedback.readings_rows(refusal))
    assert all(party.preview(line).events for line in refusal.readings)


@pytest.mark.parametrize("line", ["sarl almost dies", "if sarl flees", "rue climbs the old tower"])
def test_what_is_not_played_can_be_kept_as_a_note(party, line):
    refusal = party.preview(line).refusal
    assert isinstance(refusal, Narration)
    assert party.enter(refusal.note).entry.events[0].text == line


def test_several_statements_are_one_entry_and_one_undo_step(party):
    before, entries = entities(party), len(party.log)
    check(
        party, "npc Oss; oss takes 2 harm, rue marks xp and pays 1 keep\n#= Oss wounds=2\n#= Rue xp=1 keep=2"
    )
    assert len(party.log) == entries + 1
    play(party, "undo")
    assert entities(party) == before


@pytest.mark.parametrize("rest", ["rue pays 9 keep", "rue frobs 2", "ama harm 2 by nobody"])
def test_a_line_is_played_whole_or_not_at_all(party, rest):
    refused(party, f"rue +1 xp; {rest}")
    refused(party, f"rue keep +1 wages; {rest}")


def test_things_made_by_one_line_have_their_own_ids(party):
    play(party, "npc Oss; npc Tam; rue sitch 10; ama sitch 7")
    assert len(set(party.world.state.names.values())) == 5
    assert len(rolls.open_rolls(party.world)) == 2


def test_help_reaches_a_roll_made_earlier_in_the_line(party):
    check(party, "rue danger 9, ama helps rue 8\n#= Rue last_roll.total=10")


@pytest.mark.parametrize("line", ["/", "!", "/;", "rue xp +1; ! ; ?"])
def test_a_bots_prefix_alone_is_refused(party, line):
    refused(party, line)


def test_a_note_is_never_split(party):
    entry = play(party, "rue +1 xp; secret rain; rue takes 2 harm, and sarl dies").entry
    assert entry.events[-1].text == "rain; rue takes 2 harm, and sarl dies"
    assert (sheet(party, "Rue")["wounds"], sheet(party, "Sarl")["dead"]) == (0, False)


@pytest.mark.parametrize(
    "line",
    [
        "npc Oss a thug; killed Sarl's brother",
        "npc Oss a thug, killed Sarl",
        "npc Oss owes 2 keep",
        "rue keep -1 bribe; no questions",
        "rue keep +1 wages and tips",
        "rue owes sarl a favour",
    ],
)
def test_text_that_is_only_text_keeps_its_meaning(party, line):
    assert party.enter(line).entry.line == line
    assert not sheet(party, "Sarl")["dead"]


def test_the_programs_dice_are_thrown_once_and_kept_for_an_amendment(party):
    wrong = play(party, "rue keep +1").entry.number
    entry = play(party, "roll danger for rue; roll sitch for ama").entry
    assert len(entry.dice) == 4
    totals = [sheet(party, name)["last_roll"]["total"] for name in ("Rue", "Ama")]
    play(party, f"amend {wrong} rue gets two keep and marks xp")
    assert [sheet(party, name)["last_roll"]["total"] for name in ("Rue", "Ama")] == totals
    assert party.log.entry(wrong).line == "rue keep +2; rue xp +1"


def test_a_colon_after_a_name_starts_a_note_unless_bookkeeping_follows(party):
    check(party, "Rue: 2 harm\nRue: hates the cold; rue harm 1\n#= Rue wounds=2")
    assert sheet(party, "Rue")["notes"] == ["hates the cold; rue harm 1"]
    either = party.preview("sarl: dead").refusal
    assert (either.readings, either.note) == (["sarl dies"], "sarl note dead")


def test_places_fronts_and_other_names_are_known(party):
    play(party, "place Mill\nfront Famine\nsarl aka Old Iron")
    assert party.preview("Old Iron takes 2 harm").strict == "sarl harm 2"
    assert party.preview("tick famine").strict == "famine clock +1"
    assert party.preview("Sarl is at the Mill.").strict == "sarl at mill"
    refused(party, "the mill takes 2 harm")
    assert party.preview("place 2 harm on rue").strict == "rue harm 2"


def test_a_correction_takes_table_talk(party):
    assert play(party, "fix 1 give rue 2 keep").entry.line == "fix 1 rue keep +2"


def test_a_pronoun_means_the_one_person_of_the_line_before(party):
    check(party, "ama xp +1\nshe takes 1 harm\n#= Ama wounds=1\nsarl hits rue for 1")
    assert isinstance(party.preview("he dies").refusal, Readings)


def test_a_hint_is_near_and_would_work(party):
    assert "flees" not in refused(party, "sarl flies")
    assert "Nearest" not in refused(party, "rue dances")
    assert "rue harm 1 by sarl" in refused(party, "rue harm 1 by karl")


def test_a_campaign_teaches_lists_and_forgets_its_own_words(party):
    play(party, "alias aggro = fly\nalias lunge = fly\nalias the boss = Sarl\nalias ding = xp +1")
    assert party.enter("rue lunges at the boss 8").strict == "rue fly sarl 8"
    assert party.enter("ding ama").strict == "ama xp +1"
    assert "lunge = fly" in party.enter("aliases").message
    assert "lunge = fly" in text(settings.settings_rows(View(party)))
    play(party, "unalias lunge")
    refused(party, "rue lunges at sarl 8")


@pytest.mark.parametrize(
    ("line", "why"),
    [("alias harm = fly", "already means"), ("alias zap = frob", "not a move"), ("alias zap", "equals sign")],
)
def test_an_alias_that_could_not_work_is_refused(party, line, why):
    assert why in refused(party, line)


def test_a_custom_move_needs_no_phrases(party):
    play(party, 'move "Ford the river" stat=cool')
    for line in ("Rue fords the river and gets a 9.", "rue ftr 9", "!ford river rue 9"):
        assert party.preview(line).strict == "rue ford-the-river 9"


def test_a_pack_adds_phrases_and_keeps_the_shipped_ones(party, tmp_path):
    pack = tmp_path / "talk.toml"
    pack.write_text(
        '[talk.phrases]\ndanger = ["tempt fate"]\nflyy = ["lunge"]\n[talk.words]\nkeep = ["shiny"]'
    )
    play(party, f"pack add {pack}")
    assert party.preview("rue tempts fate 8").strict == party.preview("rue auf 8").strict == "rue danger 8"
    assert party.preview("rue spends 2 shinies").strict == "rue keep -2"
    assert "flyy" in party.notices[0]


def test_the_manuals_example_works(party, tmp_path):
    (pack := tmp_path / "talk.toml").write_text(examples("Table talk"))
    play(party, f"pack add {pack}")
    assert party.preview("sarl gores rue for 2").strict == "rue harm 2 by sarl"
    assert party.preview("rue squanders two salt bars").strict == "rue keep -2"
    assert party.preview("rue danger, dog's throw").strict == "rue danger 1 1"
    assert party.preview("rue pushes her luck 8").refusal.readings == ["rue danger 8"]


def test_a_phrase_with_an_unknown_place_is_a_mistake_in_the_pack(party, tmp_path):
    (pack := tmp_path / "talk.toml").write_text('[talk.phrases]\ndanger = ["{somebody} dares"]')
    with pytest.raises(Refusal, match="somebody"):
        party.enter(f"pack add {pack}")


@pytest.mark.parametrize("fixture", ["table", "mythos"])
def test_every_shipped_phrase_is_for_a_move_or_a_line(request, fixture):
    table = request.getfixturevalue(fixture)
    phrases = phrases_for(table.grammar, table.world)
    meanings = [key.split() for key in (*phrases.vocabulary.phrases, *phrases.vocabulary.beside)]
    assert [m for m in meanings if not (phrases.verbs(m[0]) or phrases.verbs(" ".join(m[:2])))] == []


def test_the_readings_of_an_unclear_fix_are_fixes_too(party):
    number = party.enter("rue keep +1").entry.number
    with pytest.raises(Readings) as several:
        party.enter(f"fix {number} rue keep 1")
    assert several.value.readings == [f"fix {number} rue keep {change}" for change in ("+1", "-1", "=1")]
    assert party.preview(f"fix {number} rue keep 1").refusal.readings == several.value.readings
    assert party.enter(several.value.readings[1]).entry.line == f"fix {number} rue keep -1"
    assert not isinstance(party.preview(f"fix {number} sarl almost dies").refusal, Narration)


@pytest.mark.parametrize("text", ["maybe", "if he fails", "to ama"])
def test_a_doubtful_reason_is_offered_back_in_quotes(party, text):
    offered = party.preview(f"rue keep -2 {text}").refusal.readings
    assert offered == [f'rue keep -2 "{text}"']
    party.enter(offered[0])
    assert sheet(party, "Rue")["keep"] == 1


def test_a_choice_of_one_is_not_put_as_a_choice_of_two(party):
    assert refused(party, "rue armor 2").startswith("Did you mean this?")


@pytest.mark.parametrize(
    ("before", "line", "strict"),
    [
        ("session start", "rue pays 1", "rue lifestyle 1"),
        ("session start", "rue loses 1 keep", "rue keep -1"),
        ("session start\nrue lifestyle 1", "rue pays 1", "rue keep -1"),
        ("session start\nsession play", "rue pays 1", "rue keep -1"),
        ("ffa 2 rue ama", "rue 5 5", "rue ffa 5 5"),
        ("ffa 2 rue ama\nama ffa 8", "rue rolls a 9", "rue ffa 9"),
        ("ffa 2 rue ama\nrue ffa 8", "rue picks calm", "rue pick calm"),
        ("ffa 2 rue ama\nrue ffa 8", "rue picks protect ama and feed", "rue pick protect:ama feed"),
        ("session start", "rue pays for ama", "ama lifestyle 1 by rue"),
        ("rue xp +5", "rue takes +1 cool", "rue improve 1"),
        ("npc Hob", "sarl arrives with hob", "sarl enters; hob enters"),
        ("", "rue has +1 hard", "rue set hard=1"),
        ("", "rue has +1 forward", "rue forward +1"),
        ("", "rue wears mail", "rue gear mail-coat"),
        ('sarl clock "The bell tolls" =3', "bell +1", 'sarl clock "The bell tolls" +1'),
    ],
)
def test_a_line_is_read_as_the_table_stands(party, before, line, strict):
    play(party, before)
    assert party.enter(line).strict == strict


@pytest.mark.parametrize(
    ("before", "line", "offered"),
    [
        ("rue armor =2", "rue has +1 armor", ["rue armor +1", "rue armor =1"]),
        ("session start", "rue keep 2", ["rue keep +2", "rue keep -2", "rue keep =2", "rue lifestyle 2"]),
        ("", "everyone rolls danger", ["rue danger; ama danger"]),
        ("rue harm 1", "rue 2 3", ["rue suffer 2 3"]),
        ("session start", "rue pays 2 for ama", ["ama lifestyle 2 by rue", 'rue keep -2 "ama"']),
        ("", "Wystan takes 2 harm", ["npc Wystan; wystan harm 2"]),
        ("rue fly sarl 8", "sarl gives a toast", ["sarl pick give"]),
        ("", "sarl hits on rue", []),
        ("", "rue and ama roll danger 8", ["ama danger 8"]),
    ],
)
def test_what_is_in_doubt_is_offered_or_refused(party, before, line, offered):
    play(party, before)
    refusal = party.preview(line).refusal
    assert refusal and getattr(refusal, "readings", []) == offered


def test_an_investigator_is_given_wealth_and_asked_what_a_purchase_cost(mythos):
    play(mythos, "pc Tom mgt=0 spd=1 wil=2 int=2 emp=-1\ntom wealth 2\ntom payday")
    offered = mythos.preview("tom buys a lantern").refusal.readings
    assert offered == ['tom gear "lantern"', 'tom buy 1 "lantern"', 'tom buy 2 "lantern"']


@pytest.mark.parametrize("line", ["the wind howls", "a dog barks", "it rains"])
def test_a_short_sentence_is_story_though_its_first_word_begins_a_verb(party, line):
    assert isinstance(party.preview(line).refusal, Narration)
