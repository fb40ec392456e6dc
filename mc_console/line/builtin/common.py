"""The lines of play that every game has, and the parts that games build their own from."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from mc_console.line import kinds
from mc_console.line.kinds import (
    ANYONE,
    COUNT,
    DICE,
    ENTRY,
    MODIFIER,
    NAME,
    OPTION,
    TEXT,
    Kind,
    Scope,
    Suggestion,
)
from mc_console.line.parsing import names
from mc_console.line.verbs import Param, Verb, after, flag, keyed, maybe, rest, word
from mc_rules.campaign import people, sessions
from mc_rules.core.business import Hold, Offer
from mc_rules.core.entities import Character, Named, Someone
from mc_rules.core.game import Game
from mc_rules.core.pack_format import Content, Move, by_id_or_name
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import NOT_LOADED
from mc_rules.moves import boons, holds, picking, prompts, rolls, settling
from mc_rules.story import notes

KILLER = after("by", "by", ANYONE, "Killed by", offered=lambda scope: False)
"""For `dies`. Left out, it is whoever last hurt them gravely in this scene."""


def _takeable(scope: Scope) -> dict[str, Move]:
    return by_id_or_name(people.takeable(scope.world))


def _own(scope: Scope) -> dict[str, str]:
    keys = scope.who.moves if isinstance(scope.who, Character) else []
    return {name: key for key in keys for name in (key, scope.world.move(key).name)}


def _waiting_choices(scope: Scope) -> list[Offer]:
    return [offer for offer in prompts.choices(scope.world) if not scope.who or offer.involves(scope.who.id)]


def _open_options(scope: Scope) -> list[Suggestion]:
    who = scope.who
    found = [roll for roll in rolls.open_rolls(scope.world) if not who or roll.involves(who.id)]
    options = rolls.options_of(scope.world, found[-1]) if found else {}
    if not found and (waiting := _waiting_choices(scope)):
        options = prompts.options_of(scope.world, waiting[0])
    return [Suggestion(option.word, f"{place}. {option.text}", option) for place, option in options.items()]


def _holds(scope: Scope) -> list[Hold]:
    return [hold for hold in scope.world.all(Hold) if scope.who and hold.involves(scope.who.id)]


def _purchases(scope: Scope) -> list[Suggestion]:
    return [
        Suggestion(o.word, o.text, o) for hold in _holds(scope) for o in scope.world.move(hold.move).spend
    ]


def _clearable(scope: Scope) -> list[Suggestion]:
    return (
        [Suggestion(label) for label in boons.clearable(scope.world, scope.who)]
        if isinstance(scope.who, Someone)
        else []
    )


def _anything_open(scope: Scope) -> bool:
    return any(not scope.who or each.involves(scope.who.id) for each in settling.open_business(scope.world))


def is_true(attribute: str, wanted: bool = True) -> Callable[[Scope], bool]:
    return lambda scope: bool(getattr(scope.who, attribute, False)) == wanted


def in_phase(*phases: str) -> Callable[[Scope], bool]:
    return lambda scope: scope.world.campaign.phase in phases


def can_end(scope: Scope) -> bool:
    return in_phase("start", "play")(scope) or sessions.played_unstarted(scope.world)


def field(name: str, kind: Kind, label: str, **more: Any) -> Param:
    """A parameter of `set` that is an attribute of the same name."""
    return keyed(name, kind, label, current=lambda scope: _typed(getattr(scope.who, name)), **more)


def _typed(value: object) -> str:
    return "" if value in (None, "", []) else people.shown(value)


def stat_fields(game: Game) -> list[Param]:
    def current(stat: str) -> Callable[[Scope], str]:
        return lambda scope: str(scope.who.stats.get(stat, 0)) if isinstance(scope.who, Character) else ""

    return [keyed(stat, kinds.NUMBER, stat.capitalize(), current=current(stat)) for stat in game.stats]


def switch_fields(content: Content) -> list[Param]:
    def current(key: str) -> Callable[[Scope], str]:
        return lambda scope: people.shown(
            isinstance(scope.who, Someone) and scope.world.switched(scope.who, key)
        )

    return [
        keyed(key, kinds.YES_NO, s.name, key, current=current(key)) for key, s in content.switches.items()
    ]


def roll_params(move: Move, stats: Kind, target: Param | None = None) -> list[Param]:
    """`[TARGET] [DICE] [+N|-N] [stat=STAT]`, passed as `target`, `thrown`, `bonus`, `stat` and `at_next`."""
    kind = kinds.PC if "aid" in move.tags else ANYONE
    aimed = target or word("target", kind, "Target", required=move.target == "required")
    if move.target == "none":  # So `miss` is the result here, whoever's name starts that way.
        unaimed = replace(kind, fits=lambda token: kind.fits(token) and token.bare != "miss")
        aimed = replace(aimed, kind=unaimed, offered=lambda scope: False)
    params = [aimed]
    if "aid" in move.tags:
        params.append(flag("at_next", "Wait for their next roll", "next"))
    if move.stat:
        params += [
            maybe("thrown", DICE, "Dice", many=True),
            maybe("bonus", MODIFIER, "Other modifier", many=True),
            keyed("stat", stats, "Roll another stat"),
        ]
    return params


def _not_loaded(play: Play, who: Character, move: Move, said: str = "") -> None:
    raise Refusal(f"{move.name} is from a pack that is not loaded. `pack add` brings the move back.")


def move_verb(move: Move, verb: str, rule: Callable[..., Any], params: list[Param]) -> Verb:
    """`rule` takes `who`, `move` and whatever `params` name."""
    if NOT_LOADED in move.tags:
        rule, params = _not_loaded, [rest("said", TEXT, "The dice", raw=True)]
    passive = not move.stat and bool(move.traits or move.on_take) and not move.strong.effects
    return Verb(
        verb, rule, move.name, move.text, "", tuple(params), Character, "Moves", {"move": move},
        offered=lambda scope: not passive, aliases=(move.name,),
    )  # fmt: skip


def _for_rolls(subject: type[Someone] | None, prefix: str) -> list[Verb]:
    options = maybe("choices", replace(OPTION, suggest=_open_options), "Options", many=True)
    number = maybe("number", ENTRY, "Its number")
    every = flag("every", "All that is open", "all", offered=lambda scope: False)
    return [
        Verb("pick", picking.pick, "Pick options",
             "Picks for the newest open roll, by number or word. `2:NAME` gives an option its subject.",
             f"{prefix}pick 1", (options, keyed("number", ENTRY, "For roll number", "for")), subject, "Rolls",
             offered=lambda scope: _anything_open(scope) or bool(_waiting_choices(scope))),
        Verb("ok", settling.ok, "Settle what is waiting",
             "Applies the newest open roll, whatever has that number, or all.",
             f"{prefix}ok", (number, every), subject, "Rolls", offered=_anything_open),
        Verb("drop", settling.drop, "Drop something that is waiting",
             "Closes an open roll or an offer, with no effect.",
             f"{prefix}drop", (number, keyed("place", COUNT, "Which of its offers", "offer")), subject,
             "Rolls", offered=_anything_open),
    ]  # fmt: skip


def common_verbs(game: Game, pc: str, move: str = "") -> list[Verb]:
    """For the examples, `pc` is in the demo with an open roll, hold and a bonus, and could take `move`."""
    house = [
        keyed(key, kinds.YES_NO if rule.yes_or_no else COUNT, rule.text, key)
        for key, rule in game.house_rules.items()
    ]
    takeable = kinds.one_of("MOVE", "a move to take", _takeable, lambda move: move.text)
    text = (rest("text", TEXT, "The text", required=True, raw=True),)
    return [
        *_for_rolls(None, ""),
        *_for_rolls(Someone, f"{pc} "),
        Verb("spend", holds.spend, "Spend hold", "Spends hold, on one of its move's options if you name one.",
             f"{pc} spend 1",
             (maybe("amount", COUNT, "How much"),
              after("on", "on", replace(OPTION, suggest=_purchases), "On"),
              after("against", "against", ANYONE, "Against"), after("from", "move", TEXT, "From the move"),
              keyed("number", ENTRY, "From roll number", "roll", offered=lambda scope: False)),
             Someone, "Rolls", offered=lambda scope: bool(_holds(scope))),
        *(
            Verb(kind, boons.adjust_standing, f"Change {kind}", help_, f"{pc} {kind} +1",
                 (word("change", kinds.ADJUSTMENT, "The change"),), Character, "Rolls", {"kind": kind})
            for kind, help_ in (("forward", "A bonus to their next roll only."),
                                ("ongoing", "It is added to every roll until it is cleared."))
        ),
        Verb("clear", boons.clear, "End a bonus or hold",
             "Ends a bonus, or lets hold lapse. `failed` marks experience for a course that came to nothing.",
             f"{pc} clear read",
             (word("what", replace(TEXT, hint="WHAT", suggest=_clearable), "What ends"),
              flag("failed", "It came to nothing")),
             Someone, "Rolls", offered=lambda scope: bool(_clearable(scope))),
        Verb("take", people.take_each, "Take a move", "Gives one or more moves, with their effects.",
             move and f"{pc} take {move}",
             (word("moves", takeable, "Moves", many=True),),
             Character, offered=lambda scope: bool(_takeable(scope))),
        Verb("untake", people.untake, "Give up a move", "Takes a move away, with what it added to a stat.",
             move and f"{pc} take {move}\n{pc} untake {move}",
             (word("move", kinds.one_of("MOVE", "one of their moves", _own), "The move"),), Character,
             offered=is_true("moves")),
        Verb("absent", people.attend, "Mark absent", "Their player is not here tonight.", f"{pc} absent", (),
             Character, "The evening", {"present": False}, is_true("absent", False)),
        Verb("present", people.attend, "Mark present", "Their player is here.", f"{pc} present", (),
             Character, "The evening", {"present": True}, is_true("absent")),
        Verb("remove", people.remove, "Remove", "Takes someone out of the campaign. The log keeps them.",
             f"{pc} remove", (), Named),
        Verb("session play", sessions.play_session, "Leave the checklist and play",
             "Leaves the checklist. What is undone keeps waiting.", "session play", group="The evening",
             offered=in_phase("start", "end")),
        Verb("session close", sessions.close_session, "Close the session", "Finishes the session.",
             "session close", group="The evening", offered=in_phase("start", "play", "end")),
        Verb("note", notes.log, "Write a note", "A private log entry. `reveal` shares it later.",
             "note The bridge is down.", text, group="The log"),
        Verb("secret", notes.log, "Write a secret", "A private note that goes out with your prep.",
             "secret The guide is lying.", text, group="The log", fixed={"kind": "secret"}),
        Verb("rename", sessions.rename, "Rename the campaign", "Changes the campaign's name.",
             "rename The Long Road", (rest("name", NAME, "The new name", required=True),),
             group="The campaign", first_look=names.not_someones),
        *(
            Verb("house", sessions.set_house_rules, "Change a house rule",
                 "Changes house rules for this campaign.", f"house {first.key}=4", tuple(house),
                 group="The campaign")
            for first in house[:1]
        ),
    ]  # fmt: skip
