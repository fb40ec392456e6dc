"""No sentence is wasted: its story is kept, a question is answered, and a new word can be remembered."""

import pytest

from mc_console.talk.refusals import Narration
from tests.support import entities, play, sheet
from tests.view.looking import id_of

EVENING = """
pc Rue sword-master stats=1
pc Ama bonepicker stats=1
npc Sarl
npc Jessa
place Mill
session start
session play
scene at=Mill sarl
"""


@pytest.fixture
def evening(table):
    play(table, EVENING)
    return table


def notes_of(entry):
    return [event for event in entry.events if event.kind == "note"]


@pytest.mark.parametrize(
    "line", ["Rue reads Sarl while they dance and rolls a 10", "Rue: I read Sarl's face, slowly. Ugh, 10."]
)
def test_an_anchored_roll_is_played_and_its_sentence_is_kept_in_private(evening, line):
    entry = evening.enter(line).entry
    assert sheet(evening, "Rue")["last_roll"]["total"] == 10
    assert [(note.text, note.private) for note in notes_of(entry)] == [(line, True)]


def test_a_kept_sentence_survives_an_amendment_before_it(evening):
    wrong = play(evening, "rue keep +1").entry.number
    number = evening.enter("Rue reads Sarl while they dance and rolls a 10").entry.number
    play(evening, f"amend {wrong} rue keep +2")
    assert [note.private for note in notes_of(evening.log.entry(number))] == [True]


def test_fiction_is_linked_to_its_names_the_scene_and_the_roll_that_it_follows(evening):
    play(evening, "rue person sarl 4 4")
    before = entities(evening)
    linked = []
    for line in ("a cold wind blows the lamp out", "Ama hums an old tune"):
        story = evening.preview(line).refusal
        assert isinstance(story, Narration)
        linked.append(set(notes_of(evening.enter(story.note).entry)[0].who))
    rue, ama, sarl, mill = (id_of(evening, name) for name in ("Rue", "Ama", "Sarl", "Mill"))
    assert linked == [{rue, sarl, mill}, {ama, mill}]
    assert entities(evening) == before


@pytest.mark.parametrize(
    ("before", "question", "answer"),
    [
        ("rue keep =17", "rue keep?", "17"),
        ("rue owes ama 13 a horse", "how much does rue owe?", "Ama 13"),
        ("rue owes ama 13 a horse", "who owes ama", "Rue"),
        ("rue kills sarl", "who killed sarl?", "by Rue"),
        ("rue kills sarl", "is sarl alive?", "dead"),
        ("note Rue promises Jessa the north warehouse.", "what did rue promise jessa?", "north warehouse"),
        ("", "where is sarl?", "in this scene"),
        ("rue gear lantern", "who has the lantern?", "Rue"),
        ("", "what does seize by force do?", "terrible harm"),
    ],
)
def test_a_question_is_answered_and_changes_nothing(evening, before, question, answer):
    play(evening, before)
    entries = len(evening.log)
    assert answer in evening.enter(question).message
    assert len(evening.log) == entries


def test_a_question_that_nothing_answers_is_searched_for(evening):
    reply = evening.enter("what was that about the bells?")
    assert (reply.show, reply.about) == ("find", "bells")


def test_the_move_chosen_for_a_new_word_can_be_remembered(evening):
    several = evening.preview("rue buttonholes sarl 8").refusal
    play(evening, several.lessons["rue manipulate sarl 8"])
    assert evening.preview("ama buttonholes sarl 9").strict == "ama manipulate sarl 9"


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what's at stake?", "Sarl: Will he take the mill?\nWill Jessa stay?"),
        ("what's at stake for Jessa?", "Will Jessa stay?"),
        ("what does Jessa want?", "Jessa, impulse: a quiet life."),
    ],
)
def test_a_question_about_prep_is_answered(evening, question, answer):
    play(
        evening, "sarl stakes Will he take the mill?\nstakes Will Jessa stay?\njessa note Wants: a quiet life"
    )
    assert sorted(evening.enter(question).message.splitlines()) == sorted(answer.splitlines())


def test_asking_what_playbooks_there_are_lists_those_that_nobody_has_too(evening):
    assert "wolfshead" in evening.enter("what playbooks are there?").message


@pytest.mark.parametrize("line", ["a week passes", "two weeks pass", "a couple of months go by"])
def test_time_that_passes_opens_its_checklist(evening, line):
    assert evening.enter(line).show == "time-passes"


@pytest.mark.parametrize("how", ["privately:", "in secret,"])
def test_how_a_whisper_is_told_is_no_part_of_it(evening, how):
    told = " ".join(event.text for event in evening.enter(f"tell Rue {how} run").entry.events)
    assert "run" in told
    assert how[:-1] not in told


def test_a_whole_sentence_that_says_more_than_its_line_is_kept(evening):
    line = "Tarn is a mystic, played by Tom"
    entry = evening.enter(line).entry
    assert sheet(evening, "Tarn")["playbook"] == "mystic"
    assert [(note.text, note.private) for note in notes_of(entry)] == [(line, True)]
