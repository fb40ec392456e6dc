"""The lines for moves and battle."""

from collections.abc import Callable
from dataclasses import replace

from mc_console.battle.verbs import (
    GROUP,
    OPPONENT,
    OTHER,
    battle_verbs,
    blow_verbs,
    could_join,
    is_fighting,
    latest_foe,
)
from mc_console.games.fallen_empires.verbs import kinds as fe
from mc_console.line.builtin import common
from mc_console.line.builtin.common import is_true
from mc_console.line.kinds import ANYONE, COUNT, PC, YES_NO, Scope, offering, words
from mc_console.line.verbs import Verb, flag, keyed, maybe, word
from mc_rules.core.business import Offer
from mc_rules.core.entities import Someone
from mc_rules.core.pack_format import Move
from mc_rules.games.fallen_empires import moves
from mc_rules.games.fallen_empires.battle import bands, exchange, free_for_all, ground, guards, single_combat
from mc_rules.games.fallen_empires.characters import partners
from mc_rules.games.fallen_empires.model.entities import Fighter, Foe, Pc
from mc_rules.games.fallen_empires.model.vocabulary import SPENT
from mc_rules.moves import rolling, rolls


def _has_read(scope: Scope) -> bool:
    return bool(isinstance(scope.who, Someone) and rolling.boons_for(scope.world, scope.who, ("read",), None))


def _leads(scope: Scope) -> bool:
    return bool(fe.BAND.suggest(scope))


def _can_aim(scope: Scope) -> bool:
    return isinstance(scope.who, Fighter) and any("aimed" in weapon.deadly for weapon in scope.who.weapons)


def _has_area(scope: Scope) -> bool:
    return isinstance(scope.who, Fighter) and any("area" in weapon.tags for weapon in scope.who.weapons)


_AIMED = flag("aimed", "Aimed", offered=_can_aim)
_BUNCHED = flag("bunched", "They are bunched", offered=_has_area)
_BY_MOUNT = flag("by_mount", "Their mount strikes", "by-mount", offered=is_true("mount"))
_WITH = keyed("band", fe.BAND, "With the band", "with", offered=_leads)


def move_verb(move: Move, verb: str) -> Verb:
    fights = "exchange" in move.tags or move.does("hit")
    enemy = word("target", OPPONENT, "Against", required=move.target == "required", default=latest_foe)
    params = common.roll_params(move, fe.STAT, enemy if fights else None)
    if move.stat in SPENT:
        params.insert(
            1,
            keyed(
                "spend", replace(COUNT, suggest=offering(0, 1, 2, 3)), f"{move.stat.capitalize()} to spend"
            ),
        )
    if move.stat == "harm":
        params.append(keyed("harm", COUNT, "Harm suffered, if not as offered"))
    if move.stat:
        params.append(flag("read", "Following a reading's answers", "+read", offered=_has_read))
    if (fights or guards.stands_guard(move)) and not any(trait.does == "weapon" for trait in move.traits):
        params.append(_WITH)
    return common.move_verb(move, verb, moves.make, [*params, *([_AIMED, _BUNCHED] if fights else [])])


def _offered(kind: str) -> Callable[[Scope], bool]:
    return lambda s: any(o.kind == kind and s.who and o.involves(s.who.id) for o in s.world.all(Offer))


def _asked(scope: Scope) -> bool:
    who = scope.who
    pressed = any(
        who and roll.other == who.id and scope.world.move(roll.move).versus_pc
        for roll in rolls.open_rolls(scope.world)
    )
    return pressed or _offered("answer")(scope)


def _in_melee(scope: Scope) -> bool:
    return free_for_all.current(scope.world) is not None


def _sides_and_pairs() -> list[Verb]:
    """Returns the lines of any battle, with this game's ground, distances and bands."""
    verbs = battle_verbs("pyre", "sarl", "tolle")
    start, face = verbs["battle"], verbs["vs"]
    verbs["battle"] = replace(
        start,
        rule=ground.start,
        help=f"{start.help} A distance is the furthest that its ground allows.",
        params=(maybe("ground", fe.GROUND, "Furthest distance"), *start.params),
    )
    verbs["vs"] = replace(
        face,
        rule=ground.versus,
        help="Pairs two up. Their weapons decide the distance, unless you give one. Against a longer weapon, "
        "one can close in only by stopping its holder from backing off.",
        example="pyre vs sarl brawling",
        params=(*face.params, maybe("distance", fe.SPACING, "Distance")),
        also=("distance", "close"),
    )
    verbs["join"] = replace(verbs["join"], subject=Foe)
    return list(verbs.values())


def _changing_blows() -> list[Verb]:
    verbs = blow_verbs(
        "sarl bonus armor=2 harm=1",
        "pyre term merciless off",
        keyed("aimed", YES_NO, "Aimed"),
        keyed("waylay", YES_NO, "A waylay"),
        keyed("bunched", YES_NO, "Target is bunched"),
        keyed("by_mount", YES_NO, "Their mount strikes", "by-mount", offered=is_true("mount")),
    )
    return [replace(verbs["bonus"], rule=exchange.bonus), verbs["term"]]


def verbs() -> list[Verb]:
    everyone = maybe("everyone", OPPONENT, "Who is in it", many=True)
    some = replace(everyone, label="Who", required=True)
    rating = maybe("rating", replace(COUNT, suggest=offering(2, 3, 4)), "Its harm")
    target = replace(OTHER, name="target")
    return [
        Verb("complies", partners.answer, "Do what they want",
             "A PC goes along with being seduced or manipulated.",
             "gull manipulate pyre 10\npyre complies", (), Pc, "Rolls", {"complies": True}, _asked),
        Verb("refuses", partners.answer, "Refuse what they want",
             "A PC refuses to be seduced or manipulated. Name the highlight that it costs.",
             "gull manipulate pyre 10\npyre refuses hot", (maybe("stat", fe.STAT, "The highlight to erase"),),
             Pc, "Rolls", {"complies": False}, _asked),
        Verb("special", partners.special, "Special move",
             "A PC has sex with someone, and the special of each PC happens.", "ama special brunt",
             (word("partner", fe.PARTNER, "With"),), Pc, "Rolls"),
        *_sides_and_pairs(),
        Verb("walls", ground.man_walls, "Defend a stronghold",
             "Adds that PC's defences to their armor. With no name, they leave the walls.",
             "gull gain stronghold\nama walls gull", (maybe("owner", PC, "Whose stronghold"),), Fighter,
             GROUP, offered=lambda scope: any(pc.holding("stronghold") for pc in scope.world.all(Pc))),
        Verb("hit", exchange.hit, "Inflict harm as established",
             "One-sided harm, worked out in full. `ok` applies it.", "oss hit brunt",
             (target, _AIMED, flag("waylay", "A waylay"), _BUNCHED, _WITH, _BY_MOUNT), Fighter, GROUP,
             also=("attack", "shoot")),
        *_changing_blows(),
        Verb("round", single_combat.next_round, "Stop or fight on",
             "After single combat: their choice, then their opponent's. One alone is kept secret.",
             "brunt duel oss 10\nok\nbrunt round fight stop",
             (word("mine", fe.ROUND, "Their choice"), maybe("theirs", fe.ROUND, "The opponent's")),
             Fighter, GROUP, offered=_offered("round")),
        Verb("flees", single_combat.give_way, "Flee", "They run, and leave the battle.",
             "oss flees", (), Fighter, GROUP, {"flees": True}, is_fighting),
        Verb("submits", single_combat.give_way, "Submit", "They give in, and leave the battle.",
             "oss submits", (), Fighter, GROUP, {"flees": False}, is_fighting),
        Verb("unseat", moves.unseat, "Unseat a rider", "After harming a rider: they fall, or take 1 more.",
             "oss unseat brunt", (target,), Fighter, GROUP, offered=is_fighting),
        Verb("join", bands.join, "Join the battle, or a band",
             "Comes into the battle, on anyone's side. Inside a band, a leader suffers what the band does, "
             "and the ranks 1 less.",
             "pyre join raiders ranks",
             (maybe("band", fe.BAND, "The band, or whose side"),
              maybe("role", words("a place in a band", "lead", "ranks"), "As")),
             Pc, GROUP, offered=lambda scope: _leads(scope) or could_join(scope)),
        Verb("leave", bands.leave, "Leave a band", "They fight alone again.",
             "pyre join raiders\npyre leave raiders", (maybe("band", fe.BAND, "Band"),), Pc, GROUP,
             offered=is_true("band")),
        Verb("ffa", free_for_all.begin, "Start a free-for-all",
             "Opens a free-for-all of the whole battle, at 2 harm, unless you say otherwise. Each PC rolls "
             "`ffa` and picks, and `ok` applies it.",
             "ffa 3 pyre brunt raiders", (rating, everyone), group=GROUP),
        Verb("ffa join", free_for_all.admit, "Join the free-for-all", "Adds people to the one that is open.",
             "ffa 2 pyre oss\nffa join brunt", (some,), group=GROUP, offered=_in_melee),
        Verb("ffa leave", free_for_all.release, "Leave the free-for-all", "They take their picks with them.",
             "ffa 2 pyre oss\nffa leave oss", (replace(some, kind=ANYONE),), group=GROUP,
             offered=_in_melee),
        Verb("ffa again", free_for_all.again, "Another round of the free-for-all",
             "The same people, with new rolls.", "ffa 2 sarl oss\nok\nffa again", (rating,), group=GROUP,
             offered=lambda scope: bool(free_for_all.latest(scope.world)) and not _in_melee(scope)),
    ]  # fmt: skip
