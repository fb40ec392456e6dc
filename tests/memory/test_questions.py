"""What an MC asks, at the table or weeks later, of each demo after a little more play."""

import random

import pytest

from mc_console.cli.script import printed
from mc_console.commands.answers.question import words_under
from mc_console.commands.demo import open_demo
from mc_console.table.dice import seeded
from mc_console.table.faults import Fault
from mc_rules.core.entities import Named
from tests.played import PARTY
from tests.rounds import rounds
from tests.support import check, holds, play

MORE_PLAY = {
    "fallen-empires": """
        pick 1 2
        ok
        sarl dies by pyre
        battle end
        ama owes tolle 2 a key to the postern
        note Brunt promised Tolle safe passage north.
        npc Mirren a water seller
        mirren link tolle sister
        scene "Low Cistern" tolle mirren ama gull
        reveal "Oiled hinge" to ama
        gull manipulate mirren 2 2
        mirren: wants her brother out of the guard
        pyre xp +5
        session end
        session close
        pc Vess mystic
    """,
    "mythos-world": """
        ok
        scene The harbour office rourke
        nadia convince rourke 5 5
        ok
        reveal "Fresh rope"
        edith injury minor Sprained wrist
        session end
        session close
        pc Walt
    """,
}
# Each has a question, what its answer holds, and what it must not hold.
EMPIRES = [
    ("what did we leave hanging?", "promised Tolle safe passage", ""),
    ("where did we leave off?", "Oss, Siege: 6:00", ""),
    ("anything unresolved?", "Ama owes Tolle 2 keep", ""),
    ("what's still open with Tolle?", "safe passage", "Caravans"),
    ("what promises are outstanding?", "safe passage", "Siege"),
    ("has Brunt kept his promise?", "Still open: Brunt promised", ""),
    ("which clock is closest to midnight?", "The Thirst, Brine: 9:00", "Ama"),
    ("are there any love letters?", "For Gull: Sour water", ""),
    ("what does Vess still need to choose?", "Moves: 0 of 2", ""),
    ("what does Pyre still need to choose?", "1 improvement due", "Moves"),
    ("who can improve?", "Pyre: 1 improvement due", ""),
    ("who has Gull met?", "Gull has met Oss, Sarl, Raiders, Tolle and Mirren.", "Thirst"),
    ("who has Mirren met?", "Mirren met Ama and Gull", "Pyre"),
    ("has Pyre met Mirren?", "No scene or move puts Pyre with Mirren", "Yes"),
    ("have they met Oss?", "first in session 2, at The Ford", ""),
    ("which threats have they not met?", "Not yet met: The Thirst.", ""),
    ("when did we last see Tolle?", "last seen in session 2, at Low Cistern", ""),
    ("who's dead?", "Dead: Sarl.", "alive"),
    ("who is hurt?", "Brunt: 2 wounds", "Ama"),
    ("who has the highest hard?", "Brunt, hard: +2", "Ama"),
    ("why does Ama owe Tolle?", "a key to the postern", ""),
    ("what does Ama know?", "The postern has been readied", "Hx"),
    ("what does Gull know?", "No clue or secret has reached Gull", "postern"),
    ("who knows about the oiled hinge?", "known only to Ama", ""),
    ("what do the players know about Tolle?", "Every player knows of Tolle.", "coin"),
    ("what do the players know about Mirren?", "Mirren met Ama and Gull", "Pyre"),
    ("what secrets do I have about Tolle?", "already taken Oss's coin", ""),
    ("how are Mirren and Tolle related?", "Mirren is Tolle's sister", ""),
    ("who leads the raiders?", "leader: Oss", ""),
    ("how big are the raiders?", "size: small", ""),
    ("what does Mirren want?", "her brother out of the guard", ""),
    ("what's Ama's hx with Brunt?", "Ama, hx: Brunt", "Roll"),
    ("what can Pyre do?", "Ice cold, Merciless", ""),
    ("what happened to Brunt?", "Brunt · PC", "does not say"),
    ("who hurt Brunt?", "Brunt fought Raiders", "wounds"),
    ("what session is this?", "Session 2 is over", ""),
    ("whose turn is it?", "first: Ama last move", ""),
    ("how do I end the session?", "For example: session end", "entry"),
    ("how do I seize by force?", "roll+hard", ""),
    ("how do I help someone?", "roll+Hx", "Explains the screen"),
    ("how do I start a fight?", "Start a battle", "End the battle"),
    ("how do I advance a clock?", "Make or move a clock", ""),
    ("how do I heal Brunt?", "Change wounds", ""),
    ("how do I delete a note?", "unnote", ""),
    ("how do I set a scene?", "New scene", ""),
    ("can I undo that?", "For example: undo", ""),
    ("can I see the log?", "show log", ""),
    ("how do I juggle?", "Table talk", ""),
    ("who is broke?", "Brunt, keep: 0", "Gull"),
    ("who is rich?", "Vess, keep:", "band"),
    ("who has no armor?", "Ama, armor: 0", "Brunt"),
    ("what is harm?", "Harm to NPCs", "Brunt"),
    ("what happens at 6 wounds?", "The wound track", "Brunt"),
    ("what's the siege clock at?", "Siege (Oss) is at 6:00", "Ama"),
    ("what secrets do I have?", "already taken Oss's coin", ""),
    ("who is in the fight?", "No battle is on", ""),
]
MYTHOS = [
    ("what does Walt still need to choose?", "Attributes: not finished", ""),
    ("who can advance?", "Tom: an advance due", ""),
    ("has anyone met the congregation?", "The party has not met Congregation", ""),
    ("does anyone have a disorder?", "Dread of the ledger (minor disorder)", "Tom"),
    ("what's wrong with Nadia?", "Salt cough", ""),
    ("how is Tom doing?", "a moderate injury", ""),
    ("who has the revolver?", "Edith has", ""),
    ("who has the best WIL?", "Edith, wil: +2", "Tom"),
    ("who is connected to Edith?", "he carried me out of the fire", ""),
    ("who found the fresh rope?", "found by Edith, Tom and Nadia", ""),
    ("what did Edith find in the harbour office?", "Torn ledger", "rope"),
    ("what clues haven't they found?", "Thirteen coats", ""),
    ("how scary is the Drowned?", "fear: serious", ""),
    ("what is the danger level?", "Danger: none", ""),
    ("who are our allies?", "Allies: Hester.", ""),
    ("what does Hester know?", "key of the net loft", ""),
    ("how do I rename an injury?", "Edit a condition", "Erase"),
    ("how do injuries heal?", "Ease a condition", "Salt cough"),
    ("what is harm?", "Injuries and disorders", "Convince"),
    ("who is sick?", "Salt cough", "Tom"),
    ("how bad is Tom's shoulder?", "Torn shoulder moderate", "boxer"),
    ("which npcs haven't appeared?", "Congregation and Bell", "Rourke"),
    ("where have we been?", "The harbour office and The flooded crypt", "Loft"),
]


def played_on(folder, game):
    table = open_demo(folder, game)
    table.dice = seeded(1)
    play(table, MORE_PLAY[game])
    return table


@pytest.mark.parametrize(("game", "cases"), [("fallen-empires", EMPIRES), ("mythos-world", MYTHOS)])
def test_a_question_gets_its_answer_and_no_search(made_once, tmp_path, game, cases):
    with made_once(tmp_path, played_on, game) as table:
        for question, wanted, unwanted in cases:
            reply = table.enter(question)
            answer = printed(table, reply)
            assert reply.show != "find" and holds(answer, wanted), f"{question}\n{answer}"
            assert not (unwanted and holds(answer, unwanted)), f"{question}\n{answer}"


def test_a_battle_says_who_faces_whom(demo):
    assert demo.enter("ask who is fighting Oss?").message == "Oss: facing Brunt."
    assert "Pyre: facing Sarl." in demo.enter("ask who is in the fight?").message


@pytest.mark.parametrize("game", PARTY)
def test_a_pc_has_met_only_those_who_were_there_with_them(request, game):
    check(request.getfixturevalue(game), f"""
        {PARTY[game]}
        npc Quill
        npc Vorl
        npc Xan
        session start
        scene Mill quill ama
        scene Ford vorl bo
        vorl exits
        ama enters
        xan enters
        who has Ama met?
        #+ Ama has met Quill and Xan.
        who has Bo met?
        #+ Bo has met Vorl and Xan.
    """)  # fmt: skip


def test_any_jumble_of_a_questions_words_is_answered_or_refused(under_way):
    chance, names = random.Random(1), [who.name for who in under_way.world.all(Named)]
    kinds = "unfinished promises choosing advancing meeting sighting knowing notes ties hurting dead turn"
    words = sorted(word for kind in kinds.split() for word in words_under("kinds", kind, "needs"))
    openings = ["who", "who has", "what does", "what is", "how", "how do I", "when did", "has", "is anyone"]
    for _ in range(rounds(150)):
        parts = [
            chance.choice(words),
            *chance.sample([*names, "they", "everyone", "not"], chance.randint(0, 2)),
        ]
        chance.shuffle(parts)
        question = f"ask {chance.choice(openings)} {' '.join(parts)}?"
        assert not isinstance(under_way.preview(question).refusal, Fault), question


def test_a_clock_of_the_campaigns_own_has_no_owner_to_name(table):
    table.enter("countdown Blight: sour flour; riots")
    assert table.enter("what's the blight clock at?").message.startswith("Blight is at")
