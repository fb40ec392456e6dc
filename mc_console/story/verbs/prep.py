"""The lines of the MC's prep: threats, custom moves and love letters."""

from collections.abc import Sequence
from dataclasses import replace

from mc_console.line import kinds
from mc_console.line.builtin.common import KILLER, field, is_true
from mc_console.line.kinds import COUNT, NAME, PREPARED, TEXT, Scope, Suggestion
from mc_console.line.parsing import names
from mc_console.line.parsing.everyday import EVERYDAY
from mc_console.line.tokens import Token
from mc_console.line.verbs import Param, Verb, keyed, rest, word
from mc_console.story.verbs.clocks import clock_verbs
from mc_console.story.verbs.links import link_verbs
from mc_console.story.verbs.story_kinds import FRONT
from mc_rules.campaign import custom_moves, deaths, threats
from mc_rules.core.entities import Character, CustomMove, Named, Threat
from mc_rules.core.game import Game
from mc_rules.core.refusals import Unknown
from mc_rules.story import notes, threat_words

_GROUP = "Threats and prep"


def _kinds(scope: Scope) -> dict[str, str]:
    return {**{key: key for key in scope.world.content.threats}, "none": ""}


def _impulses(scope: Scope) -> list[Suggestion]:
    known = scope.world.content.threats
    own = known.get(scope.who.kind) if isinstance(scope.who, Threat) else None
    return [Suggestion(impulse) for kind in ([own] if own else known.values()) for impulse in kind.impulses]


def _custom(scope: Scope) -> dict[str, CustomMove]:
    world = scope.world
    every = world.all(CustomMove)
    return {c.move.name + (f" for {world.name(c.letter_to)}" if c.letter_to else ""): c for c in every}


def _named_threat(tokens: Sequence[Token], line: str, scope: Scope) -> tuple[Sequence[Token], str]:
    """Refuses `threat level rising`. A name in small letters needs a mark or a kind of threat after it."""
    read, warning = names.up_to_a_mark(tokens, line, scope)
    has_a_kind = any(token.key or token.bare.strip("()") in _kinds(scope) for token in read[:3])
    if read and read[0].bare and read[0].text.islower() and not has_a_kind:
        raise Unknown(f"If “{read[0].text}” is a new threat's name, give it a capital.")
    return read, "" if has_a_kind or (read[1:] and read[1].bare in EVERYDAY) else warning


NEW_NAME = replace(
    NAME, suggest=lambda scope: [Suggestion(n) for n in threats.unused_names(scope.world)[:12]]
)
_KIND = kinds.one_of("KIND", "a kind of threat", _kinds)
_PLACE = kinds.one_of("PLACE", "a place on the map", {**{p: p for p in threats.PLACES}, "none": ""})


def prep_fields() -> list[Param]:
    """For a game's `set` on a threat, whose rule passes them to `people.set_fields`."""
    return [
        field("name", NEW_NAME, "Name"),
        field("description", TEXT, "Description"),
        field("kind", _KIND, "Kind"),
        field("impulse", replace(TEXT, suggest=_impulses), "Impulse"),
        field("cast", TEXT, "Cast"),
        field("place", _PLACE, "Place on the map"),
        field("far", kinds.YES_NO, "Far off"),
    ]


PROSE_PARAMS = (
    keyed("threat", PREPARED, "Its threat"),
    word("name", replace(NAME, naming=False), "Its name"),
    rest("text", TEXT, "As written", required=True, raw=True),
)
"""The text takes the rest of the line, so the key has to come before the name, which is one word."""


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
        keyed("threat", PREPARED, "Its threat"),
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

    verbs = [
        Verb("pin", threats.pin, "Pin in the scene", "Keeps a threat at the top of the list.", "pin",
             fixed={"pinned": True}, offered=is_true("pinned", False)),
        Verb("unpin", threats.pin, "Unpin", "The threat has left the scene.", "unpin",
             fixed={"pinned": False}, offered=is_true("pinned")),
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
        *link_verbs(threat, other),
        *clock_verbs(game, threat),
        Verb("threat", threat_words.add, "Add a threat",
             "Adds a threat. Its kind, its impulse and its place on the map are picked out of what follows.",
             "threat Karrak, warlord to the north, impulse: to control",
             (word("name", NEW_NAME, "Name"), keyed("kind", _KIND, "Kind"),
              keyed("impulse", replace(TEXT, suggest=_impulses), "Impulse"), keyed("front", FRONT, "Front"),
              rest("text", TEXT, "Description")), group=_GROUP, first_look=_named_threat),
        Verb("offscreen", notes.offscreen, "Note what they did offscreen",
             "A private note of what happened between sessions, which the page for next time shows.",
             f"{threat} offscreen bought the ferry",
             (rest("text", TEXT, "What happened", required=True, raw=True),), Named, _GROUP),
        Verb("write-move", custom_moves.write_as_prose, "Write a custom move",
             "Reads a move as the books write it, and says what it understood. "
             "`move NAME: TEXT` is the same.",
             f"move Salt well: When you drink, roll+{stat}. On a 7-9, hold 1. On a 10+, hold 4.",
             PROSE_PARAMS, group=_GROUP),
        Verb("write-letter", custom_moves.write_as_prose, "Write a love letter",
             "Reads a love letter as the books write it. `love letter for PC: TEXT` is the same.",
             f"love letter for {pc}: Your brother calls. Roll+{stat}. On a 10+, take +1 forward.",
             PROSE_PARAMS, Character, _GROUP),
        Verb("move", custom_moves.write, "Write a custom move, part by part",
             "Writes a move that any PC can roll by its name. The same name again replaces it.",
             f'move "Ford the river" stat={stat} strong="You cross." weak="You lose something."',
             move_params(game), group=_GROUP),
        Verb("letter", custom_moves.write, "Write a love letter, part by part",
             "Writes a move that waits for this PC.",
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
