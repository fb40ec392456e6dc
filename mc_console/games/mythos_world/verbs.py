"""Mythos World's own lines. Their examples are played against the demo."""

from dataclasses import replace
from functools import partial

from mc_console.games.mythos_world.kinds import (
    ADVANCE,
    CARRIED,
    CONDITION,
    GEAR,
    LEVEL,
    LEVEL_OR_NONE,
    PASSION,
    PROFESSION,
    QUESTION,
    VALUE,
    in_words,
)
from mc_console.line import common, prep
from mc_console.line.common import field, in_phase, is_true
from mc_console.line.kinds import ADJUSTMENT, ANYONE, COUNT, NAME, NUMBER, TEXT, YES_NO, Scope
from mc_console.line.story import scene_verb
from mc_console.line.verbs import Param, Verb, after, flag, keyed, maybe, rest, word
from mc_rules.core.entities import Someone
from mc_rules.core.pack_format import Move, Option
from mc_rules.games.mythos_world import conditions, gear, money, resting, scenes, sessions, sheets
from mc_rules.games.mythos_world.content import END_SESSION, STATS, MythosContent
from mc_rules.games.mythos_world.entities import Horror, Investigator
from mc_rules.games.mythos_world.game import GAME

_CONDITIONS, _EVENING = "Injuries, disorders and diseases", "The evening"


def _blank(params: list[Param]) -> list[Param]:
    """The fields of `set`, for someone who does not exist yet."""
    return [replace(param, current=None) for param in params if param.name not in ("name", "description")]


def _money_now(scope: Scope) -> str:
    return ",".join(map(str, scope.who.money)) if isinstance(scope.who, Investigator) else ""


def _can_advance(scope: Scope) -> bool:
    return isinstance(scope.who, Investigator) and scope.who.xp >= sheets.ADVANCE_COST


def people(content: MythosContent) -> list[Verb]:
    name, *texts = common.character_fields()
    stats = [replace(param, label=param.name.upper()) for param in common.stat_fields(GAME)]
    own = [field("wealth", COUNT, "Wealth"), field("passion", PASSION, "Passion"), *texts]
    switches = common.switch_fields(content)
    levels = [field("fear", LEVEL_OR_NONE, "Fear level"), field("attack", LEVEL_OR_NONE, "Injury it causes")]
    written = [param for param in prep.move_params(GAME) if param.name != "threat"]
    return [
        Verb("pc", sheets.create, "New character",
             "Makes a PC. The profession is free text; one from a pack brings its moves and Wealth.",
             "pc Mabel nurse mgt=0 spd=1 wil=1 int=0 emp=2 wealth=1",
             (word("name", prep.NEW_NAME, "Name"),
              maybe("profession", in_words(PROFESSION), "Profession", many=True),
              *(keyed(stat, NUMBER, stat.upper()) for stat in STATS), *_blank(own)),
             also=("new", "paper", "player")),
        Verb("npc", sheets.create_threat, "New NPC or threat",
             "Makes an NPC or a threat. Only the name is needed.",
             "npc Ghoul fear=moderate attack=serious lives under the chapel",
             (word("name", prep.NEW_NAME, "Name"), *_blank(levels), *_blank(prep.prep_fields()),
              keyed("count", COUNT, "How many alike"), rest("description", TEXT, "Description")),
             also=("new", "threat", "monster")),
        Verb("set", sheets.set_character, "Edit the sheet", "Sets any field of a PC's sheet.",
             "edith set wealth=3",
             (name, field("profession", PROFESSION, "Profession"), *stats, *own,
              keyed("money", VALUE, "Checked boxes: 1,3 or 0", many=True, current=_money_now), *switches),
             Investigator, also=("rename", "edit")),
        Verb("set", sheets.set_threat, "Edit the threat", "Sets any field of a threat.",
             "drowned set fear=critical", (*prep.prep_fields(), *levels, *switches), Horror,
             also=("rename", "edit")),
        Verb("connection", sheets.connect, "Change a connection",
             "Sets this PC's CON with someone, and says what binds them.",
             "edith connection tom =2 he owes me",
             (word("other", ANYONE, "With"), maybe("change", ADJUSTMENT, "CON"),
              rest("text", TEXT, "What it is")),
             Investigator),
        Verb("disconnect", sheets.disconnect, "End a connection", "Erases a connection.",
             "edith disconnect tom",
             (word("other", ANYONE, "With"),), Investigator, offered=is_true("connections")),
        Verb("xp", sheets.adjust_experience, "Change experience", "Adds, takes or sets experience.",
             "edith xp +1",
             (word("change", ADJUSTMENT, "The change"),), Investigator),
        Verb("advance", sheets.advance, "Take an advance",
             "Spends 10 experience on +1 to an attribute, or on a profession move from a pack.",
             "tom advance wil",
             (word("what", ADVANCE, "On what"),), Investigator, offered=_can_advance),
        Verb("learn", sheets.learn, "Write a profession move",
             "Types in a move for this PC alone. With `advance` it costs 10 experience.",
             'tom learn Footwork stat=spd strong="You are behind them." advance',
             (*written, flag("paid", "It costs 10 experience", "advance")), Investigator),
        Verb("dies", sheets.leave, "Declare dead", "Only you declare a death.", "tom dies", (), Investigator,
             fixed={"dead": True}, offered=is_true("dead", False)),
        Verb("retire", sheets.leave, "Retire", "Takes a PC out of play: to the asylum, or a quiet life.",
             "tom retire", (), Investigator, fixed={"dead": False}, offered=is_true("in_play")),
        Verb("back", sheets.come_back, "Bring back", "Returns a dead or retired PC to play.",
             "tom retire\ntom back", (), Investigator, offered=is_true("in_play", False)),
    ]  # fmt: skip


def belongings() -> list[Verb]:
    carried, has_gear = word("names", CARRIED, "The thing"), is_true("gear")
    verbs = [
        Verb("gear", gear.gain, "Add gear", "Adds to what they carry. Commas part several things.",
             "edith gear oil lamp, rope", (word("names", GEAR, "The thing"),), Someone),
        Verb("ungear", gear.lose, "Take gear away", "Takes something off what they carry.",
             "edith gear rope\nedith ungear rope", (carried,), Someone, offered=has_gear),
        Verb("give", gear.hand_over, "Hand gear over", "Hands something to someone else.",
             "edith gear rope\nedith give rope to tom",
             (carried, after("to", "other", ANYONE, "To", required=True)), Someone, offered=has_gear),
        Verb("pay", money.pay, "Pay someone", "Spends money as buying does. A PC who is paid receives it.",
             "edith pay tom 1",
             (word("other", ANYONE, "Whom"), word("value", VALUE, "Value"),
              keyed("box", VALUE, "Another box than the nearest"), rest("why", TEXT, "What for")),
             Investigator, offered=is_true("money")),
    ]  # fmt: skip
    return [replace(verb, added=True) for verb in verbs]


def afflictions() -> list[Verb]:
    title, permanent = maybe("name", in_words(NAME), "What it is", many=True), flag("permanent", "Permanent")
    suffered = (word("level", LEVEL, "Level"), title, permanent)
    which = word("condition", in_words(CONDITION), "Which", many=True)
    level, most = keyed("level", LEVEL, "Level"), keyed("most", LEVEL, "A disease's maximum", "max")
    afflicted = is_true("conditions")
    verbs = [
        Verb("injury", conditions.suffer, "Add an injury", "A critical one offers a PC cheat death.",
             "edith injury serious Cracked ribs", suffered, fixed={"sort": "injury"}),
        Verb("disorder", conditions.suffer, "Add a mental disorder", "A named disorder, at its level.",
             "edith disorder minor Insomnia permanent", suffered, fixed={"sort": "disorder"}),
        Verb("disease", conditions.disease, "Add a disease",
             "It worsens at each session's end, from minor up to critical unless you say otherwise.",
             "edith disease Fever level=minor max=serious", (replace(title, required=True), level, most,
              permanent)),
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


def _tick(question: Option) -> Param:
    def owed(scope: Scope) -> str:
        due = sessions.owed(scope.world, scope.who) if isinstance(scope.who, Investigator) else []
        return "yes" if question.word in due else ""

    return flag(sessions.TICK + question.word, question.text, question.word, default=owed)


def unrolled_move(move: Move) -> Verb | None:
    """The line of a basic move that takes no dice, and has a rule of its own."""
    value, box = word("value", VALUE, "Value"), keyed("box", VALUE, "Another box than the nearest")
    line = partial(Verb, label=move.name, help=move.text, subject=Investigator, group="Moves")
    if move.id == "receive":
        params: tuple[Param, ...] = (value, box, rest("what", TEXT, "From what"))
        return line("receive", money.receive, example="edith receive 3 the atlas sold", params=params)
    if move.id == "buy":
        params = (value, box, rest("what", TEXT, "What, for their gear"))
        return line("buy", money.buy, example="edith buy 1 a lantern", params=params)
    if move.id == resting.REST:
        params = (
            keyed("injury", CONDITION, "Injury to ease"),
            keyed("disorder", CONDITION, "Disorder to ease"),
            flag("active", "No physical rest"),
            flag("stressed", "Still under stress"),
        )
        return line("rest", resting.rest, example="tom rest", params=params)
    if move.id == END_SESSION:
        ticks = tuple(map(_tick, move.options))
        return line("earned", sessions.earn, example="edith earned passion discovery", params=ticks)
    return None


def evening() -> list[Verb]:
    paid = "Checks every money box up to Wealth"
    verbs = [
        Verb("session start", sessions.start, "Start a session", "Begins a session, and opens its checklist.",
             "session start", offered=in_phase("between", "end")),
        Verb("session end", sessions.end, "End the session",
             "Worsens diseases, once, and opens the checklist.",
             "session end", offered=in_phase("start", "play")),
        Verb("session close", sessions.close, "Close the session",
             "Finishes the session. Diseases worsen if they have not yet, and fears return.",
             "session close",
             offered=in_phase("start", "play", "end")),
        Verb("payday", money.payday, "Payday for everyone", f"{paid}, for every PC.", "payday"),
        Verb("payday", money.payday, "Payday", f"{paid}.", "edith payday", subject=Investigator),
        Verb("unearn", sessions.unearn, "Untick an experience question", "Takes back this session's answer.",
             "tom unearn injury", (word("question", QUESTION, "The question"),), Investigator,
             offered=is_true("earned")),
    ]  # fmt: skip
    return [
        *(replace(verb, group=_EVENING) for verb in verbs),
        scene_verb(scenes.begin, "It ends the encounter: danger returns to 0, and its fears return.",
                   "scene The lighthouse stairs", is_new=False),
        Verb("danger", scenes.danger, "Change the danger", "Raises, lowers or sets the scene's danger.",
             "danger +1",
             (word("change", ADJUSTMENT, "The change"),), group="The story"),
    ]  # fmt: skip
