"""The lines of the MC's prep: threats, clocks, custom moves and love letters."""

from dataclasses import replace

from mc_console.line import kinds
from mc_console.line.builtin.common import KILLER, field, is_true
from mc_console.line.kinds import COUNT, NAME, PREPARED, TEXT, THREAT, Scope, Suggestion
from mc_console.line.verbs import Param, Verb, keyed, maybe, rest, word
from mc_rules.campaign import clocks, custom_moves, deaths, threats
from mc_rules.core.entities import HOURS, Character, CustomMove, Prepared, Threat
from mc_rules.core.game import Game

_GROUP = "Threats and prep"


def _kinds(scope: Scope) -> dict[str, str]:
    return {**{key: key for key in scope.world.content.threats}, "none": ""}


def _impulses(scope: Scope) -> list[Suggestion]:
    known = scope.world.content.threats
    own = known.get(scope.who.kind) if isinstance(scope.who, Threat) else None
    return [Suggestion(impulse) for kind in ([own] if own else known.values()) for impulse in kind.impulses]


def _clocks(scope: Scope) -> list[Suggestion]:
    return [Suggestion(clock.name) for clock in scope.who.clocks] if isinstance(scope.who, Prepared) else []


def _has_an_odd_clock(scope: Scope) -> bool:
    return isinstance(scope.who, Prepared) and any(clock.size != 6 for clock in scope.who.clocks)


def _custom(scope: Scope) -> dict[str, CustomMove]:
    world = scope.world
    every = world.all(CustomMove)
    return {c.move.name + (f" for {world.name(c.letter_to)}" if c.letter_to else ""): c for c in every}


NEW_NAME = replace(
    NAME, suggest=lambda scope: [Suggestion(n) for n in threats.unused_names(scope.world)[:12]]
)
_CLOCK = replace(NAME, hint="CLOCK", suggest=_clocks, fits=kinds.Kind.fits)
_SIZE = replace(COUNT, suggest=kinds.offering(4, 6, 8, 10, 12))
_PLACE = kinds.one_of("PLACE", "a place on the map", {**{p: p for p in threats.PLACES}, "none": ""})


def prep_fields() -> list[Param]:
    """For a game's `set` on a threat, whose rule passes them to `people.set_fields`."""
    return [
        field("name", NEW_NAME, "Name"),
        field("description", TEXT, "Description"),
        field("kind", kinds.one_of("KIND", "a kind of threat", _kinds), "Kind"),
        field("impulse", replace(TEXT, suggest=_impulses), "Impulse"),
        field("cast", TEXT, "Cast"),
        field("place", _PLACE, "Place on the map"),
        field("far", kinds.YES_NO, "Far off"),
    ]


def move_params(game: Game) -> tuple[Param, ...]:
    return (
        word("name", NAME, "Its name"),
        keyed("text", TEXT, "When it is made"),
        keyed("stat", kinds.words("a stat", *game.stats), "Stat to roll"),
        keyed("strong", TEXT, "On 10+"),
        keyed("weak", TEXT, "On 7–9"),
        keyed("miss", TEXT, "On a miss"),
        keyed("options", TEXT, "Options, with ; between"),
        keyed("picks", COUNT, "Picks on 10+, 7–9, miss", many=True),
        keyed("hold", COUNT, "Hold on 10+, 7–9, miss", many=True),
        keyed("forward", kinds.NUMBER, "Forward on 10+, 7–9, miss", many=True),
        keyed("threat", THREAT, "Its threat"),
    )


def prep_verbs(game: Game, pc: str, threat: str, other: str) -> list[Verb]:
    """For the examples, `threat` and `other` are in the game's demo. `threat` has stakes and one clock."""
    stat = next(iter(game.stats), "")

    def on_threat(verb: Verb) -> Verb:
        return replace(
            verb,
            subject=verb.subject or Threat,
            group=_GROUP,
            example="\n".join(f"{threat} {line}" for line in verb.example.splitlines()),
        )

    segments = [
        keyed(f"at{mark}", TEXT, f"At {mark}:00")
        if mark in HOURS
        else keyed(f"at{mark}", TEXT, f"Segment {mark}", offered=_has_an_odd_clock)
        for mark in range(1, 13)
    ]
    verbs = [
        Verb("pin", threats.pin, "Pin in the scene", "Keeps a threat at the top of the list.", "pin",
             fixed={"pinned": True}, offered=is_true("pinned", False)),
        Verb("unpin", threats.pin, "Unpin", "The threat has left the scene.", "unpin",
             fixed={"pinned": False}, offered=is_true("pinned")),
        Verb("clock", clocks.clock, "Make or move a clock",
             "Makes a clock, writes its segments, renames it, or moves it: `+1` segment, or `=9` o'clock. "
             "The start of its name, or a slip of it, will do. With other than 6 segments it just counts, "
             "written `at1=` onward.", "clock +1",
             (maybe("name", _CLOCK, "Clock"), maybe("change", kinds.ADJUSTMENT, "Move it by, or to"),
              keyed("size", _SIZE, "Segments, from 2 to 12", "segments"),
              keyed("shown", kinds.YES_NO, "Shown to the players"), *segments,
              keyed("new_name", NAME, "Rename it", "name", offered=is_true("clocks")),
              keyed("new", kinds.YES_NO, "A new clock, not a similar one", offered=is_true("clocks"))),
             Prepared),
        Verb("unclock", clocks.erase_clock, "Erase a clock", "Erases a clock.", "unclock",
             (maybe("name", _CLOCK, "Clock"),), Prepared, offered=is_true("clocks")),
        Verb("stakes", threats.add_stakes, "Add stakes", "Adds a question that you want play to answer.",
             "stakes Who pays for this?", (rest("text", TEXT, "The question", required=True, raw=True),),
             Prepared),
        Verb("answer", threats.answer_stakes, "Answer stakes", "Closes a stakes question.",
             "answer 1 Nobody.",
             (word("place", COUNT, "Its number"), rest("text", TEXT, "The answer", raw=True)), Prepared,
             offered=is_true("stakes")),
        Verb("link", threats.link, "Link to another", "Links two threats, places or fronts.", f"link {other}",
             (word("other", PREPARED, "The other"),), Prepared, fixed={"linked": True}),
        Verb("unlink", threats.link, "Unlink", "Removes a link.", f"unlink {other}",
             (word("other", PREPARED, "The other"),), Prepared, fixed={"linked": False},
             offered=is_true("links")),
        Verb("ally", threats.ally, "Make an ally", "Makes a threat an ally. `ally no` takes it back.",
             "ally guardian", (rest("sort", TEXT, "What sort"),)),
        Verb("dies", deaths.declare, "Declare dead", "Nobody dies until this is said.", "dies", (KILLER,),
             offered=is_true("dead", False), also=("dead", "kill")),
        Verb("away", threats.shelve, "Put away", "Keeps a threat out of sight until it is wanted.", "away",
             offered=is_true("away", False)),
        Verb("back", threats.bring_back, "Bring back", "Brings back a threat that is put away or dead.",
             "away\nback", offered=lambda scope: is_true("away")(scope) or is_true("dead")(scope)),
    ]  # fmt: skip
    return [
        *map(on_threat, verbs),
        Verb("move", custom_moves.write, "Write a custom move",
             "Writes a move that any PC can roll by its name. The same name again replaces it.",
             f'move "Ford the river" stat={stat} strong="You cross." weak="You lose something."',
             move_params(game), group=_GROUP),
        Verb("letter", custom_moves.write, "Write a love letter", "Writes a move that waits for this PC.",
             f'{pc} letter "Old scores" stat={stat} options="pay; flee" picks=2,1', move_params(game),
             Character, _GROUP),
        Verb("deliver", custom_moves.deliver, "Hand over a love letter",
             "Gives them their sealed love letters now. Otherwise they get them as the next session starts.",
             f'{pc} letter Rent text="Pay up."\n{pc} deliver', (), Character, _GROUP,
             offered=lambda scope: bool(scope.who and custom_moves.sealed_for(scope.world, scope.who))),
        Verb("unmove", custom_moves.erase, "Erase a custom move", "Erases a custom move or a love letter.",
             "move Pray\nunmove Pray",
             (word("custom", kinds.one_of("MOVE", "a custom move", _custom), "The move"),), group=_GROUP,
             offered=lambda scope: bool(_custom(scope))),
    ]  # fmt: skip
