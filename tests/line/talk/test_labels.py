"""Whatever the screen offers can be typed in the words that it shows."""

import re
from itertools import permutations

import pytest

from mc_console.display.on_offer import Offers
from mc_console.line.kinds import Scope
from mc_console.line.tokens import tokenize
from mc_console.talk.meaning import highest
from mc_console.talk.refusals import Readings
from mc_rules import Refusal
from mc_rules.core.entities import Someone
from tests.support import play

MOMENTS = [
    ("demo", "ama xp +5\nama dying\nama person sarl 10"),
    ("demo", "ama manipulate brunt 10\nok\nama duel brunt 10\nbrunt duel ama 5\nok"),
    ("demo", "session end"),
    ("mythos_demo", ""),
    ("mythos_demo", "session end"),
]


def does(table, line):
    """Returns what a line would change, or None if it is refused or changes nothing."""
    try:
        return table.understand(line, highest).outcome.changes or None
    except Refusal:
        return None


def reads_as(table, typed, line):
    """Whether some words play a button's line. Where several buttons have them, it must be listed."""
    refusal = table.preview(typed).refusal
    meant = refusal.readings if isinstance(refusal, Readings) else [typed]
    return does(table, line) in (does(table, each) for each in meant)


def ways_to_say(table, offer):
    """Returns a label as it stands, and after the name that it leaves to its row."""
    label = re.sub(r"^\s*\d+ ", "", offer.label)
    who = table.grammar.head(table.world, tokenize(offer.line)).who
    return [f"{who.name} {label}", label] if who else [label]


def has_words_of_its_own(table, offer):
    """An item of a menu, a name or a sign only finishes what its row began, and a verb keeps its meaning."""
    verbs = {verb.word for verb in table.grammar.verbs}
    is_taken = offer.label.strip() in (*table.world.state.names, *verbs)
    return not (offer.is_in_a_menu or is_taken) and offer.label.split()[0] not in ("+", "−", "+1")


@pytest.mark.slow
@pytest.mark.parametrize(("fixture", "before"), MOMENTS)
def test_every_label_reads_as_its_own_button(request, fixture, before):
    table = request.getfixturevalue(fixture)
    play(table, before)
    people = [who for who in table.world.all(Someone) if not who.removed]
    offers = [each for who in (None, *people) for each in Offers(table).listed(who)]
    playable = [each for each in offers if has_words_of_its_own(table, each) and does(table, each.line)]
    unread = [
        (each.label, each.beside, each.line)
        for each in playable
        if not any(reads_as(table, typed, each.line) for typed in ways_to_say(table, each))
    ]
    assert len(playable) > 3
    assert unread == []


@pytest.mark.slow
@pytest.mark.parametrize("fixture", ["demo", "mythos_demo"])
def test_every_option_of_every_common_move_reads_as_its_own_pick(request, fixture):
    table = request.getfixturevalue(fixture)
    pick = next(verb for verb in table.grammar.verbs if verb.word == "pick").params[0].kind
    name = table.grammar.name
    roller = next(who for who in table.world.all(Someone) if hasattr(who, "stats"))
    target = next(who for who in table.world.all(Someone) if not hasattr(who, "stats") and not who.dead)
    tried, unread = 0, []
    for move in (each for each in table.world.moves_of(roller) if each.stat and each.common):
        whom = "" if move.target == "none" else name(target)
        roll = f"{name(roller)} {table.grammar.move_verb(move).word} {whom} 8"
        if not does(table, roll):
            continue
        play(table, roll)
        for choice in pick.suggest(Scope(table.world)):
            line = f"pick {choice.word}"
            if choice.option and does(table, line):
                tried += 1
                if not reads_as(table, choice.option.text, line):
                    unread.append((move.id, choice.option.text))
        play(table, "undo")
    assert tried > 10
    assert unread == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "roll",
    ["ama seize sarl 10", "ama defend sarl 10", "ama assault sarl 10", "gull sitch 12",
     "ffa 2 ama gull sarl\nama ffa 11"],
)  # fmt: skip
def test_no_option_swallows_the_word_of_another(demo, roll):
    play(demo, roll)
    pick = next(verb for verb in demo.grammar.verbs if verb.word == "pick").params[0].kind
    choices = [each for each in pick.suggest(Scope(demo.world)) if each.option]
    said = {f"{each.word} gull" if each.option.subject == "required" else each.word for each in choices}
    pairs = [pair for pair in permutations(sorted(said), 2) if does(demo, f"pick {' '.join(pair)}")]
    assert len(pairs) > 3
    assert [
        pair for pair in pairs if not reads_as(demo, f"pick {' and '.join(pair)}", f"pick {' '.join(pair)}")
    ] == []
