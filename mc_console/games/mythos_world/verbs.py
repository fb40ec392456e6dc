"""Mythos World's own lines. Their examples are played against the demo."""

from dataclasses import replace
from functools import partial

from mc_console.games.generic import verbs as generic
from mc_console.games.generic.verbs import Cast, as_one_text
from mc_console.games.mythos_world.kinds import (
    CONDITION,
    DISEASE,
    KNOWN_DISEASE,
    LEVEL,
    VALUE,
    is_a_disease_caught,
)
from mc_console.line.builtin.common import is_true
from mc_console.line.kinds import ADJUSTMENT, ANYONE, NAME, TEXT, YES_NO, Scope
from mc_console.line.parsing.names import as_one_name
from mc_console.line.verbs import Param, Verb, flag, keyed, maybe, rest, word
from mc_console.story.verbs.scenes import scene_verb
from mc_rules.core.entities import Someone
from mc_rules.core.pack_format import Move
from mc_rules.games.generic.entities import GenericPc
from mc_rules.games.generic.format import GameContent
from mc_rules.games.mythos_world import conditions, diseases, money, resting, scenes
from mc_rules.games.mythos_world.content import END_SESSION
from mc_rules.games.mythos_world.entities import Investigator
from mc_rules.games.mythos_world.game import GAME
from mc_rules.sheet import changing

CAST = Cast("edith", "tom", "drowned", "pell", "wil", "rourke")
_CONDITIONS, _EVENING = "Injuries, disorders and diseases", "The evening"


def _money_now(scope: Scope) -> str:
    return ",".join(map(str, scope.who.money)) if isinstance(scope.who, Investigator) else ""


def people(content: GameContent) -> list[Verb]:
    setting = next(
        verb
        for verb in generic.people(GAME, content, CAST)
        if (verb.word, verb.subject) == ("set", GenericPc)
    )
    boxes = keyed("money", VALUE, "Checked boxes: 1,3 or 0", many=True, current=_money_now)
    return [
        replace(setting, rule=money.set_sheet, params=(*setting.params, boxes)),
        Verb("disconnect", changing.untie, "End a connection", "Erases a connection.", "edith disconnect tom",
             (word("other", ANYONE, "With"),), Investigator, fixed={"field": content.of_pcs["connection"]},
             offered=is_true("connections")),
        Verb("pay", money.pay, "Pay someone", "Spends money as buying does. A PC who is paid receives it.",
             "edith pay tom 1",
             (word("other", ANYONE, "Whom"), word("value", VALUE, "Value"),
              keyed("box", VALUE, "Another box than the nearest"), rest("why", TEXT, "What for")),
             Investigator, offered=is_true("money")),
        Verb("bribe", money.bribe, "Bribe someone", "Pays someone, for nothing that goes in the gear.",
             "edith bribe pell 1", (word("other", ANYONE, "Whom"), word("value", VALUE, "Value")),
             Investigator,
             offered=is_true("money")),
    ]  # fmt: skip


def afflictions() -> list[Verb]:
    title, permanent = (
        maybe("name", as_one_text(NAME), "What it is", many=True),
        flag("permanent", "Permanent"),
    )
    suffered = (word("level", LEVEL, "Level"), title, permanent)
    which = word("condition", as_one_text(CONDITION), "Which", many=True)
    level, most = keyed("level", LEVEL, "Level"), keyed("most", LEVEL, "A disease's maximum", "max")
    afflicted = is_true("conditions")
    verbs = [
        Verb("injury", conditions.give, "Add an injury", "A critical one offers a PC cheat death.",
             "edith injury serious Cracked ribs", suffered, fixed={"sort": "injury"}),
        Verb("disorder", conditions.give, "Add a mental disorder", "A named disorder, at its level.",
             "edith disorder minor Insomnia permanent", suffered, fixed={"sort": "disorder"}),
        Verb("disease", diseases.catch, "Add a disease",
             "It worsens at each session's end, from minor up to critical unless you or the prep say "
             "otherwise.",
             "edith disease Fever level=minor max=serious",
             (replace(title, kind=as_one_text(DISEASE), required=True), level, most, permanent)),
        Verb("catch", diseases.catch, "Catch a known disease",
             "Gives them a disease that the prep describes, or that someone else has.",
             "tom disease Ague max=serious\nedith catch ague",
             (word("name", KNOWN_DISEASE, "Which"), level),
             offered=lambda scope: bool(KNOWN_DISEASE.suggest(scope)),
             aliases=("catches",), first_look=as_one_name, is_meant=is_a_disease_caught),
        Verb("ease", conditions.ease, "Ease a condition", "Lowers it one level. Below minor it is gone.",
             "tom ease torn", (which,), offered=afflicted),
        Verb("worsen", conditions.worsen, "Worsen a condition", "Raises it one level.", "tom worsen torn",
             (which,),
             offered=afflicted),
        Verb("cure", conditions.cure, "Erase a condition", "Takes it off the sheet.", "tom cure torn",
             (which,),
             offered=afflicted),
        Verb("condition", conditions.change, "Edit a condition",
             "Renames it, or sets its level or permanence.",
             'tom condition torn name="Bad shoulder" permanent=yes',
             (which, keyed("name", NAME, "New name"), level, keyed("permanent", YES_NO, "Permanent"), most),
             offered=afflicted),
    ]  # fmt: skip
    return [replace(verb, subject=Someone, group=_CONDITIONS) for verb in verbs]


def unrolled_move(move: Move) -> Verb | None:
    """Returns the line of a basic move that takes no dice, and has a rule of its own."""
    value, box = word("value", VALUE, "Value"), keyed("box", VALUE, "Another box than the nearest")
    line = partial(Verb, label=move.name, help=move.text, subject=Investigator, group="Moves")
    if move.id == "receive":
        params: tuple[Param, ...] = (value, box, rest("what", TEXT, "From what"))
        return line("receive", money.receive, example="edith receive 3 the atlas sold", params=params)
    if move.id == "buy":
        params = (
            value,
            box,
            keyed("kept", YES_NO, "It goes in their gear", "gear"),
            rest("what", TEXT, "What"),
        )
        return line("buy", money.buy, example="edith buy 1 a lantern", params=params)
    if move.id == resting.REST:
        params = (
            keyed("injury", CONDITION, "Injury to ease"),
            keyed("disorder", CONDITION, "Disorder to ease"),
            flag("active", "No physical rest"),
            flag("stressed", "Still under stress"),
        )
        return line("rest", resting.rest, example="tom rest", params=params)
    if move.id == END_SESSION:  # Menus offer its line with the rest of the evening.
        return replace(generic.earning(move.options, CAST), offered=lambda scope: False)
    return None


def evening() -> list[Verb]:
    paid = "Checks every money box up to Wealth"
    verbs = [
        Verb("payday", money.payday, "Payday for everyone", f"{paid}, for every PC.", "payday"),
        Verb("payday", money.payday, "Payday", f"{paid}.", "edith payday", subject=Investigator),
    ]  # fmt: skip
    return [
        *(replace(verb, group=_EVENING) for verb in verbs),
        scene_verb("It ends the encounter: danger returns to 0, and its fears return.",
                   "scene The lighthouse stairs"),
        Verb("danger", scenes.danger, "Change the danger", "Raises, lowers or sets the scene's danger.",
             "danger +1",
             (word("change", ADJUSTMENT, "The change"),), group="The story"),
    ]  # fmt: skip
