"""What holds for any fight, and for any run of lines."""

import inspect
import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mc_rules import Refusal
from mc_rules.core.business import Business, Clash
from mc_rules.core.dice import DiceNeeded
from mc_rules.core.entities import Someone
from mc_rules.games.fallen_empires.model.content import DISTANCES
from mc_rules.games.fallen_empires.model.entities import Pc
from mc_rules.moves import rolls
from tests.fallen_empires.rules.bench import GRAMMAR, PACK, seated
from tests.fallen_empires.rules.ledger import ledger
from tests.rounds import rounds

WEAPONS = st.sampled_from([key for key, gear in PACK.gear.items() if gear.kind == "weapon"])
EDGES = [
    "rue take bloodcrazed", "rue take knight-killer", "rue take sanctified", "rue ride", "sarl ride",
    "sarl set size=medium", "sarl set range=ranged harm=1", "rue gear blade-turning-spell",
]  # fmt: skip


@st.composite
def fights(draw):
    setup = [f"rue gear {draw(WEAPONS)}", f"sarl gear {draw(WEAPONS)}", "house wounds=12"]
    setup += draw(st.lists(st.sampled_from(EDGES), unique=True, max_size=4))
    setup += [f"{who} armor ={draw(st.integers(0, 4))}" for who in ("rue", "sarl")]
    setup += [f"rue vs sarl {draw(st.sampled_from(DISTANCES))}", "rue wounds =1", "sarl wounds =1"]
    picks = draw(st.sampled_from(["1 2", "1 3", "2 3", "3 4"]))
    return setup, [f"rue seize sarl 8 {draw(st.sampled_from(['', 'aimed', 'bunched']))}", f"pick {picks}"]


def fought(lines):
    """The harm that was forecast for Sarl and for Rue, and the wounds that each then gained."""
    bench = seated()
    for line in lines:
        bench.enter(line)
    forecast = [int(n or 0) for n in re.findall(r"would deal (?:nothing|[^=]*= (\d+))", bench.said)]
    bench.enter("ok")
    return forecast, [bench["Sarl"].wounds - 1, bench["Rue"].wounds - 1]


@pytest.mark.slow
@settings(max_examples=rounds(40))
@given(fights())
def test_harm_is_as_forecast_never_negative_and_never_raised_by_armor(fight):
    setup, exchange = fight
    forecast, suffered = fought(setup + exchange)
    assert forecast == suffered
    assert min(suffered) >= 0
    _, armored = fought([*setup, "rue armor +1", "sarl armor +1", *exchange])
    assert all(plain - 1 <= less <= plain for plain, less in zip(suffered, armored, strict=True))


FORMS = """
    P danger N; P person A N; P sitch N; P tables N; P fly A N; P waylay A N; P seduce A N; P gift A
    P help P N; P help P N; P interfere P N; P interfere P N; P help P next N; P interfere P next N
    P seize A N; P duel A N; P defend N; P defend A N with=raiders; P holdoff A N; P guard A N; P bait A N
    P lookout N; P spend on K:A; P spend on K:A against A; P spend; P ffa N; ffa K A A; ffa leave A; ffa again
    pick K; pick K; pick K K; pick K:A; P pick K; ok; ok; ok; A ok; drop; A drop; P complies; P refuses
    A hit A; A harm N; A harm K by A; P suffer N; ama heal A spend=1 N; ama revive A; P comeback hard; P dying
    A dies; A remove; A flees; A withdraw; A round fight fight; A round stop fight; A unseat A; A ride
    P join raiders lead; P special P; P hypnotic A N; P sorcerous-puppet-strings A N; P visions-of-death N
    P psychic-delve A N; P bonefeel N; P fortunes N; P wisdom A; P lifestyle K by A; P knows P; A vs A closer
    A bonus harm=1; battle field A A; battle end; session start; session end; session close; P absent; P grasp
"""
SLOTS = {"P": ["ama", "rue", "gull"], "A": ["ama", "rue", "gull", "sarl", "raiders"], "N": range(4, 12),
         "K": range(1, 5)}  # fmt: skip


def any_lines(chance, count):
    forms = [form.strip() for form in re.split(r"[;\n]", FORMS) if form.strip()]
    for form in chance.choices(forms, k=count):
        yield re.sub(r"\b[PANK]\b", lambda slot: str(chance.choice(SLOTS[slot[0]])), form)


def assert_sound(bench):
    world = bench.world
    for pc in world.all(Pc):
        assert 0 <= pc.wounds <= 6
        assert 0 <= pc.xp < 5
        assert all(-2 <= hx <= 3 for hx in pc.hx.values())
    for roll in rolls.open_rolls(world):
        assert len(roll.picks) <= rolls.picks_allowed(world, roll)
        assert roll.clash is None or world.get(roll.clash, Clash).open
    assert not [each for each in world.all(Business) if world.get(each.who, Someone).removed]


def play_any(seed):
    bench = seated()
    for line in any_lines(Random(seed), 80):
        before = ledger(bench)
        try:
            previewed = bench.outcome(line)
        except DiceNeeded:
            previewed = None
        except Refusal:
            assert ledger(bench) == before, line
            continue
        assert ledger(bench) == before, line
        bench.enter(line)
        if previewed:
            assert previewed.events == bench.events, line
            assert all(bench.world.state.entities.get(c.id) == c.after for c in previewed.changes), line
        assert_sound(bench)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(rounds(10)))
def test_a_preview_changes_nothing_and_is_what_gets_applied(seed):
    play_any(seed)


def test_every_line_passes_only_what_its_rule_takes():
    for verb in [*GRAMMAR.verbs, *map(GRAMMAR.move_verb, PACK.moves.values())]:
        names = [*(["who"] if verb.subject else []), *verb.fixed, *(param.name for param in verb.params)]
        inspect.signature(verb.rule).bind(None, **dict.fromkeys(names))
