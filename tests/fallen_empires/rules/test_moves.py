"""Every move in every band, with every option and every use of its hold. The tables follow the sheets."""

from functools import cache
from typing import NamedTuple

import pytest

from mc_rules import Refusal
from mc_rules.core.business import Clash
from mc_rules.moves import rolls
from tests.fallen_empires.rules.bench import PACK, seated
from tests.fallen_empires.rules.ledger import ledger, moved, stated

TOTALS = {"miss": 6, "7-9": 7, "10+": 10, "12+": 12}
RUE = {"cool": 1, "hard": 2, "hot": -1, "sharp": 1, "weird": 0, "hx": 0, "fortune": 1}
NOTHING = ""


class Band(NamedTuple):
    picks: int = 0
    changes: str = ""
    options: tuple[str | None, ...] | None = None
    """In place of the move's. None stands for a place that is closed."""


class Case(NamedTuple):
    line: str
    stat: str
    strong: Band = Band()
    weak: Band = Band()
    miss: Band = Band()
    advanced: Band | None = None
    options: tuple[str | None, ...] = ()
    setup: str = ""

    @property
    def move(self):
        return self.line.split()[0]


def fiction(count):
    return (NOTHING,) * count


def picks(strong, weak, miss, advanced=None, changes=""):
    return (*(Band(n, changes) for n in (strong, weak, miss)), advanced and Band(advanced, changes))


def hold(*amounts):
    return tuple(Band(0, f"Rue.hold+{amount}") for amount in amounts)


# Rue and Sarl both hold swords and wear no armor, so a blow is 3.
BLOW = "Sarl.wounds+3"
TRADE = f"{BLOW} Rue.wounds+3 offer.harm+1"
DUEL = f"{TRADE} offer.round+1"
TERRIBLE, LITTLE = "Sarl.wounds+1", "Rue.wounds-1"
BOTH = Band(0, f"{DUEL} {TERRIBLE} {LITTLE}")
RIDERS = "rue mount horse; rue ride; sarl mount horse; sarl ride"
FORWARD = Band(0, "Rue.forward+1")
ANSWER = "offer.answer+1"
SHAPE = "open+1 Rue.note+1"
CHOICE = "offer.choice+1"
SUGGESTED = Band(0, "offer.suggestion+1")
ABOARD = Band(0, "offer.suggestion+1 Rue.forward+1")
MINDS = Band(0, "Sarl.wounds+1")


def flying(line, stat, blow):
    return Case(
        line, stat, Band(1, options=(blow, NOTHING)), Band(1), Band(), Band(1, options=("open+1", NOTHING)),
        (blow, *fiction(5)),
    )  # fmt: skip


def persuading(move):
    won_over = Band(1, options=("Sarl.ally+1",) * 6)
    return [
        Case(f"{move} sarl", "hot", advanced=won_over),
        Case(f"{move} pyre", "hot", Band(0, ANSWER), Band(1), options=(ANSWER, ANSWER)),
    ]


def fortunes(move, stat, holding):
    plenty = "Rue.keep+1"
    return Case(
        move, stat, Band(0, plenty), Band(1, plenty), Band(0, "Rue.wants+1"), None, ("Rue.wants+1",),
        f"rue gain {holding}",
    )  # fmt: skip


ROLLED = [
    Case("danger", "cool", advanced=Band()),
    flying("fly sarl", "hard", BLOW),
    Case("waylay sarl", "hard", Band(1, BLOW, (NOTHING,)), Band(1), Band(), Band(1, "open+1", (NOTHING,)),
         (BLOW, None, *fiction(4))),
    *persuading("seduce"),
    *persuading("manipulate"),
    Case("person sarl", "sharp", *hold(3, 1, 1, 3)),
    Case("sitch", "sharp", *picks(3, 1, 1, 3, "Rue.read+1"), fiction(6)),
    Case("grasp", "weird", advanced=Band()),
    Case("help pyre", "hx", Band(0, "Pyre.aid+2"), Band(0, "Pyre.aid+1")),
    Case("interfere pyre", "hx", Band(0, "Pyre.aid-2"), Band(0, "Pyre.aid-1")),
    Case("history pyre", "hx"),
    Case("suffer", "harm", Band(1, "offer.harm-1", (NOTHING, "Rue.wounds+1", "open+1")),
         Band(1, "offer.harm-1"), Band(1, "offer.harm-1", ("Rue.wounds-1",) * 4), None, fiction(4),
         "rue harm 2"),
    Case("market", "sharp", Band(), Band(1), Band(1, CHOICE), None, (CHOICE, *fiction(3))),
    Case("want spend=2", "keep", *picks(0, 0, 0, changes="Rue.keep-2")),
    Case("augury", "weird", Band(1, SHAPE), Band(1, SHAPE), SUGGESTED, options=fiction(5),
         setup="rue take necromancer"),
    Case("duel sarl", "hard", BOTH, Band(1, DUEL), Band(1, DUEL, ("Rue.wounds+1", "Sarl.wounds-1")), BOTH,
         (TERRIBLE, LITTLE)),
    Case("ffa", "cool", *picks(3, 2, 1, 4, "open-1 Rue.wounds+2 Pyre.wounds+2 offer.harm+2"),
         ("Rue.wounds-2 offer.harm-1", "Pyre.wounds-2 offer.harm-1", "Rue.wounds+1 Pyre.wounds+1",
          "Rue.wounds-1 Pyre.wounds-1", NOTHING), "ffa rue pyre"),
    *(Case(f"{move} sarl", "hard", *picks(3, 2, 1, 4, TRADE), (TERRIBLE, LITTLE, *fiction(2)))
      for move in ("assault", "seize", "defend")),
    Case("holdoff sarl", "hard", *picks(3, 2, 1, 4), (NOTHING, "Pyre.choice+1", NOTHING, BLOW)),
    Case("guard pyre", "cool", Band(1, "Rue.guard+1"), Band(0, "Rue.guard+1"), Band(), Band(2, "Rue.guard+1"),
         ("Rue.guard-first+1", "Rue.guard-harm+1")),
    Case("lookout", "sharp", *hold(3, 2, 1, 3)),
    Case("bait sarl", "cool", *picks(2, 1, 1, 3, "Sarl.inflict+1"), (*fiction(2), "Sarl.inflict-1")),
    Case("cat sarl", "cool", SUGGESTED, SUGGESTED, Band(), SUGGESTED),
    Case("mouse sarl", "cool", Band(), SUGGESTED, SUGGESTED, Band()),
    Case("shoulder sarl", "cool", Band(0, CHOICE), advanced=Band(0, CHOICE)),
    Case("tables", "sharp", FORWARD, advanced=FORWARD),
    *(Case(f"{move} sarl", "cool", *picks(0, 1, 1)[:3], Band(), ("Rue.mount+1", NOTHING, "Sarl.mount+1"),
           RIDERS) for move in ("outdistance", "overtake")),
    Case("terrain", "cool", *picks(0, 1, 1)[:3], Band(), (NOTHING, "offer.mount-harm+1", NOTHING),
         "rue mount horse strong=0; rue ride"),
    Case("leap", "cool", ABOARD, SUGGESTED, advanced=ABOARD),
    Case("heal pyre spend=2", "devotion",
         *picks(2, 1, 0, changes="Rue.devotion-2 Pyre.wounds-2 Rue.hx.Pyre+2")[:2],
         Band(0, "Rue.devotion-2 Pyre.dying+1"), None,
         (*fiction(2), "Rue.devotion+1", NOTHING, "Rue.xp+1", "Pyre.debts+1"), "pyre wounds =5"),
    Case("the-second-devotion spend=2", "devotion", *picks(2, 1, 0, changes="Rue.devotion-2"),
         (*fiction(4), "Rue.devotion+1")),
    Case("like-the-viper", "hot", *hold(2, 1)),
    Case("visions-of-death", "weird", Band(2), Band(1), Band(0, "Rue.ongoing-1"), options=fiction(2)),
    Case("psychic-delve sarl", "weird", *hold(3, 2), MINDS),
    Case("sorcerous-puppet-strings sarl", "weird", *hold(3, 1), MINDS),
    flying("whispering-malice sarl", "weird", "Sarl.wounds+1"),
    Case("bloody-crowned", "hard", Band(), Band(1), Band(0, "offer.reminder+1"), None, fiction(3)),
    Case("saddlebags", "hard"),
    Case("no-fool-i", "hard", *picks(0, 1, 0), fiction(2)),
    Case("leadership", "hard", FORWARD),
    fortunes("wealth", "hard", "stronghold"),
    fortunes("fortunes", "fortune", "followers"),
    Case("frenzy", "weird", *hold(3, 1)),
    Case("bonefeel", "weird", *hold(1, 1), Band(0, "MC.hold+1")),
    Case("things-speak", "weird", *picks(3, 1, 0), fiction(5)),
    Case("artful-and-gracious", "hot", *hold(3, 1)),
    Case("hypnotic sarl", "hot", *hold(3, 2), Band(0, "Sarl.hold+2")),
    Case("lost sarl", "weird", FORWARD),
]  # fmt: skip


@cache
def _ready(move, setup):
    bench = seated("rue gear sword\nsarl gear sword\nrue take cauterer")
    if not PACK.moves[move].common and move not in bench["Rue"].moves:
        bench.enter(f"rue take {move}")
    for line in ("rue improve 15 danger fly battle", "rue improve 16"):
        bench.enter(line)
    return bench.run(setup.split(";"))


def ready(move, setup=""):
    """Rue has the move, 2 devotion and every advance."""
    return _ready(move, setup).copy()


def pick(bench, place):
    roll = rolls.open_rolls(bench.world)[-1]
    options = rolls.options_of(bench.world, roll)
    bench.enter(f"pick {place}:pyre" if options[place].subject == "required" else f"pick {place}")
    if rolls.asks_questions(bench.world, roll) and rolls.picks_allowed(bench.world, roll) > 1:
        bench.enter("ok")


def apply_any_harm(bench):
    if any(clash.open for clash in bench.world.all(Clash)):
        bench.enter("ok")


@pytest.mark.parametrize("case", ROLLED, ids=lambda case: case.line)
def test_what_is_added_to_the_dice(case):
    bench = ready(case.move, case.setup)
    bench.enter(f"rue {case.line} 3 4")
    roll = bench.sheet("Rue")["last_roll"]
    assert (roll["stat"], roll["total"]) == (case.stat, 7 + RUE.get(case.stat, 2))


@pytest.mark.parametrize("name", TOTALS)
@pytest.mark.parametrize("case", ROLLED, ids=lambda case: case.line)
def test_each_band_and_each_option(case, name):
    band = {"miss": case.miss, "7-9": case.weak, "10+": case.strong, "12+": case.advanced or case.strong}[
        name
    ]
    rolled = ready(case.move, case.setup)
    before = ledger(rolled)
    rolled.enter(f"rue {case.line} {TOTALS[name]}")
    assert rolled.sheet("Rue")["last_roll"]["result"] == (name if name != "12+" or case.advanced else "10+")
    roll = rolls.latest(rolled.world, rolled["Rue"])
    assert rolls.picks_allowed(rolled.world, roll) == band.picks
    if not band.picks:
        rolled.enter("ok")
        assert moved(before, ledger(rolled)) == stated(band.changes)
        return
    options = {n: text for n, text in enumerate(band.options or case.options, 1) if text is not None}
    assert list(rolls.options_of(rolled.world, roll)) == list(options)
    with pytest.raises(Refusal, match=f"allows {band.picks} pick"):
        rolled.enter("pick " + " ".join(map(str, range(1, band.picks + 2))))
    for place, changes in options.items():
        bench = rolled.copy()
        pick(bench, place)
        apply_any_harm(bench)
        assert moved(before, ledger(bench)) == stated(band.changes, changes), f"option {place}"


@pytest.mark.slow
@pytest.mark.parametrize(("start", "aid"), [(5, "help"), (8, "help"), (10, "help"), (8, "interfere"),
                                            (11, "interfere"), (13, "interfere")])  # fmt: skip
@pytest.mark.parametrize("case", [c for c in ROLLED if c.move != "suffer"], ids=lambda case: case.line)
def test_an_amended_roll_does_what_its_new_total_would_have(case, start, aid):
    amended, direct = ready(case.move, case.setup), ready(case.move, case.setup)
    amended.enter(f"rue {case.line} {start}")
    amended.enter(f"ama {aid} rue 10")
    direct.enter(f"rue {case.line} {start + (2 if aid == 'help' else -2)}")
    for bench in (amended, direct):
        bench.enter("rue ok")
    assert moved(ledger(direct), ledger(amended)) == {}


# A 10+ on Pyre, then what each use of 1 hold does.
SPENDS = {
    "person": fiction(5),
    "lookout": ("Pyre.choice+1", "Pyre.roll+1", "Pyre.inflict+1", "Pyre.suffer-1"),
    "like-the-viper": fiction(1),
    "psychic-delve": fiction(4),
    "sorcerous-puppet-strings": ("Pyre.wounds+1 Pyre.hx.Rue+1 offer.harm+1", "Pyre.aid-1", "Rue.hold-2"),
    "frenzy": (*fiction(2), "people+1", *fiction(2)),
    "bonefeel": ("Rue.forward+1",),
    "artful-and-gracious": fiction(5),
    "hypnotic": (*fiction(4), "offer.move+1", "Pyre.aid+1"),
    "hocus-special": ("offer.move+1",) * 2,
}


@pytest.mark.parametrize("move", SPENDS)
def test_each_use_of_hold(move):
    special = move == "hocus-special"
    held = seated("gull special dusk") if special else ready(move).run(f"rue {move} pyre 10")
    who, before = "Gull" if special else "Rue", ledger(held)
    for place, changes in enumerate(SPENDS[move], 1):
        about = "" if move in ("bonefeel", "hocus-special") else ":pyre"
        bench = held.copy().run(f"{who} spend on {place}{about}")
        assert moved(before, ledger(bench)) == stated(f"{who}.hold-1", changes), f"option {place}"
    held.run(f"#! {who} spend on {len(SPENDS[move]) + 1} | no option")


def test_puppet_strings_and_inspiration_amend_the_roll_being_made():
    ready("hypnotic", "rue take sorcerous-puppet-strings").run("""
        rue hypnotic pyre 10
        rue sorcerous-puppet-strings pyre 10
        pyre danger 8
        rue spend 2 on penalty
        #= Pyre last_roll.total=6
        rue spend on inspire
        #= Pyre last_roll.total=7
    """)


BACK = "Pyre.dying-1 Pyre.wounds-3"
OVERPOWERED = (NOTHING, BLOW, "Sarl.dead+1")
# Moves with no roll: the lines that lead there, what the last of them does, and what each option adds.
UNROLLED = {
    "gift": ("rue gift pyre", "Rue.keep-1 Pyre.keep+1 offer.answer+1", ()),
    "insight": ("rue insight", "Rue.roll+1", ()),
    "unseat": ("sarl ride; rue unseat sarl", "", ("Sarl.riding-1", "Sarl.wounds+1")),
    "speak-death": ("pyre dying; rue speak-death pyre", "Pyre.dying-1 Pyre.dead+1 offer.successor+1", ()),
    "light-care": ("pyre wounds =3; rue heal pyre", "", ("Rue.devotion-1", NOTHING)),
    "revive": ("pyre harm 7; drop; rue revive pyre", f"Rue.devotion-2 {BACK}",
               ("Pyre.hard-1", "Pyre.weird+1", "offer.playbook+1", "Pyre.debts+1",
                "Pyre.weird+1 Rue.weird+1")),
    "wisdom": ("rue take wisdom; rue wisdom pyre", "", ("Pyre.roll+1 Rue.xp+1", NOTHING)),
    "radiant-passion": ("rue radiant-passion", "", ()),
    "invested-surrogate": ("sin invested-surrogate", "", ()),
    "violation-glove": ("sin violation-glove sarl", "", ()),
    "incense-against-reserve": ("sin incense-against-reserve sarl", "Sarl.incense+1", ()),
    "the-crown-of-peace": ("sin the-crown-of-peace sarl", "Sarl.crown+1", ()),
    "the-flayed-nerve": ("sin the-flayed-nerve sarl", "Sarl.flayed-nerve+1", ()),
    "object-of-radiant-misery": ("battle sin sarl raiders; sin object-of-radiant-misery",
                                 "Sarl.wounds+1 Raiders.wounds+1", ()),
    "fly-advanced": ("rue fly sarl 12; pick 1", "open-1", OVERPOWERED),
    "waylay-advanced": ("rue waylay sarl 12; ok", "open-1", OVERPOWERED),
    "malice-advanced": ("rue whispering-malice sarl 12; pick 1", "open-1",
                        (NOTHING, "Sarl.wounds+1", "Sarl.dead+1")),
    "suffer-twice": ("rue suffer 10; pick 3", "open-1", fiction(4)),
    "augury-shape": ("rue augury 10; pick 1", "open-1", fiction(4)),
    "erase-highlight": ("rue highlight hard cool; ama seduce rue 10; rue refuses", "open-1", fiction(2)),
}  # fmt: skip
SPECIALS = {
    "bonepicker-special": ("ama devotion =3; ama bonepicker-special pyre", "",
                           ("Ama.hx.Pyre+1 Pyre.hx.Ama+1", "Ama.devotion+1 Pyre.hx.Ama-1", "Ama.devotion+1")),
    "child-of-battle-special": ("pyre special gull", "", ()),
    "mesmerast-special": ("sin mesmerast-special pyre", "offer.move+1", ()),
    "wolfshead-special": ("brunt wolfshead-special pyre", "Pyre.hx.Brunt+3",
                          ("Brunt.hx.Pyre+1", "Brunt.hx.Pyre-1")),
    "sword-master-special": ("rue sword-master-special pyre", "Rue.forward+1", ("Pyre.forward+1",)),
    "strongholder-special": ("marca strongholder-special pyre", "", ("Pyre.keep+1",)),
    "hocus-special": ("gull hocus-special pyre", "Gull.hold+1 Pyre.hold+1", ()),
    "mystic-special": ("tal mystic-special pyre", "", fiction(5)),
    "nightshade-special": ("dusk nightshade-special pyre", "",
                           ("Dusk.forward+1 Pyre.forward+1", "Dusk.forward+1 Pyre.forward-1", "Pyre.debts+1",
                            "Dusk.hx.Pyre+1 open+1", "Dusk.hold+3")),
    "known-in-return": ("dusk nightshade-special pyre; pick 4", "open-1 Dusk.hx.Pyre+1",
                        ("Pyre.hx.Dusk+1", NOTHING)),
}  # fmt: skip


@pytest.mark.parametrize("move", UNROLLED | SPECIALS)
def test_moves_with_no_roll(move):
    lines, changes, options = (UNROLLED | SPECIALS)[move]
    *earlier, last = lines.split("; ")
    made = ready("danger")
    for line in earlier:
        made.enter(line)
    before = ledger(made)
    made.enter(last)
    assert made.said
    if not options:
        assert moved(before, ledger(made)) == stated(changes)
        return
    assert len(rolls.options_of(made.world, rolls.open_rolls(made.world)[-1])) == len(options)
    for place, more in enumerate(options, 1):
        bench = made.copy()
        pick(bench, place)
        apply_any_harm(bench)
        assert moved(before, ledger(bench)) == stated(changes, more), f"option {place}"


WAITING = {
    "shouldered": ("sarl ride; rue shoulder sarl 10", (NOTHING, NOTHING, "Sarl.riding-1")),
    "market-price": ("rue market 8; pick 1", ("Rue.keep-1", NOTHING)),
}


@pytest.mark.parametrize("move", WAITING)
def test_each_option_of_a_choice_that_waits(move):
    lines, options = WAITING[move]
    made = seated(lines.split("; "))
    for place, changes in enumerate(options, 1):
        assert moved(ledger(made), ledger(made.copy().run(f"pick {place}"))) == stated(
            "offer.choice-1", changes
        )


def test_the_tables_leave_out_only_moves_that_change_other_moves():
    covered = {*(case.move for case in ROLLED), *UNROLLED, *SPECIALS, *WAITING}
    assert [key for key, m in PACK.moves.items() if key not in covered and not (m.traits or m.on_take)] == []
    assert {key for key, move in PACK.moves.items() if move.spend} == set(SPENDS)
