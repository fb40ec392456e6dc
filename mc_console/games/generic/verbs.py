"""The lines that every game in TOML has, beyond the common ones."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mc_console.fields.rolls import stat_words
from mc_console.line import kinds
from mc_console.line.builtin import common
from mc_console.line.builtin.common import KILLER, can_end, field, in_phase, is_true
from mc_console.line.kinds import ADJUSTMENT, ANYONE, COUNT, NAME, TEXT, Kind, Scope, Suggestion
from mc_console.line.verbs import Param, Verb, after, flag, keyed, maybe, rest, word
from mc_console.story.verbs import prep
from mc_rules.campaign.people import takeable
from mc_rules.campaign.sessions import start_session
from mc_rules.core.entities import Someone
from mc_rules.core.pack_format import Move, Option, by_id_or_name
from mc_rules.core.refusals import Unknown
from mc_rules.core.words import capital, match, slug, with_article
from mc_rules.games.generic import advancing, gear, sessions, sheets
from mc_rules.games.generic.entities import GenericPc, Npc
from mc_rules.games.generic.format import GameContent, pack
from mc_rules.games.generic.game import GenericGame


class Cast(NamedTuple):
    """Whom the examples name. A game with a demo gives people who are in it."""

    pc: str = "ama"
    second_pc: str = "bo"
    threat: str = "oss"
    second_threat: str = "sarl"
    stat: str = ""
    bystander: str = "rue"


def as_one_text(kind: Kind) -> Kind:
    """Makes the words of a parameter that takes many into one text, so that it needs no quotes."""
    return replace(kind, gather=" ".join)


def _without_an_article(words: list[str]) -> str:
    """Joins the words of a playbook, less the "the" of `pc Nora the pilot`."""
    has_one = len(words) > 1 and words[0] in ("a", "an", "the")
    return " ".join(words[1:] if has_one else words)


def _playbooks(scope: Scope) -> list[Suggestion]:
    return [Suggestion(each.name, each.text) for each in pack(scope.world).known_playbooks.values()]


def _carried(scope: Scope) -> list[Suggestion]:
    return list(map(Suggestion, dict.fromkeys(scope.who.gear))) if isinstance(scope.who, gear.Carrier) else []


def _advance_kind(game: GenericGame) -> Kind:
    def read(text: str, scope: Scope) -> int | str | Move:
        if text.isdecimal():
            return int(COUNT.read(text, scope))
        known: dict[str, str | Move] = {**by_id_or_name(takeable(scope.world)), **stat_words(game)}
        try:
            return match(text, known, f"a move to take, or one of their {game.words.stat}s")
        except Unknown as unknown:
            raise Unknown(f"{unknown} To type a new move in, use: learn NAME advance.") from unknown

    def suggest(scope: Scope) -> list[Suggestion]:
        if not isinstance(who := scope.who, GenericPc):
            return []
        left = advancing.still_open(scope.world, who)
        choices = (each for advance in left.values() for each in advancing.choices(scope.world, who, advance))
        named = (Suggestion(c, "+1") if isinstance(c, str) else Suggestion(c.id, c.text) for c in choices)
        return [*(Suggestion(str(n), a.text) for n, a in left.items() if a.text), *dict.fromkeys(named)]

    return Kind(f"{game.words.stat.upper()}|MOVE", read, suggest, lambda token: True)


def _can_advance(scope: Scope) -> bool:
    return isinstance(scope.who, GenericPc) and scope.who.xp >= advancing.cost(scope.world, scope.who)


def _stat_param(game: GenericGame, param: Param) -> Param:
    """Names a stat's parameter. No form offers a worked stat, though a line that sets one is told why not."""
    named = replace(param, label=game.stat_name(param.name), key=param.name)
    return replace(named, offered=lambda scope: False) if param.name in game.worked_stats else named


def people(game: GenericGame, content: GameContent, cast: Cast) -> list[Verb]:
    book, pc, other = game.words.playbook, cast.pc, cast.second_pc
    at = game.own(GenericPc).playbook_at
    playbook = replace(NAME, hint=slug(book).upper(), suggest=_playbooks)
    stats = [_stat_param(game, param) for param in common.stat_fields(game)]
    has_lines = any(each.stats for each in content.known_playbooks.values())
    line = [keyed("stat_line", COUNT, f"Which of the {book}'s stat lines", "stats")] if has_lines else []
    switches = common.switch_fields(content)
    blank = [replace(p, current=None) for p in prep.prep_fields() if p.name not in ("name", "description")]
    return [
        Verb("pc", sheets.create, "New character",
             f"Makes a PC. {capital(with_article(book))} that is loaded brings its moves.",
             f"pc Mabel {cast.stat}=1" if cast.stat else "pc Mabel",
             (word("name", prep.NEW_NAME, "Name"),
              maybe(at, replace(playbook, gather=_without_an_article), book.capitalize(), many=True),
              *line, *(replace(param, current=None) for param in stats)),
             also=("new", "paper", "player")),
        Verb("npc", sheets.create_threat, "New NPC or threat",
             "Makes an NPC or a threat. Only the name is needed.",
             "npc Ghoul lives under the chapel",
             (word("name", prep.NEW_NAME, "Name"), *blank,
              keyed("how_many", COUNT, "How many alike", "count"),
              rest("description", TEXT, "Description")),
             also=("new", "threat", "monster")),
        Verb("set", sheets.set_character, "Edit the sheet", "Sets any field of a PC's sheet.",
             f"{pc} set xp=3",
             (field("name", NAME, "Name"),
              keyed(at, playbook, book.capitalize(), slug(book),
                    current=lambda scope: getattr(scope.who, "playbook_name", "")),
              *line, *stats, *switches),
             GenericPc, also=("rename", "edit")),
        Verb("set", sheets.set_threat, "Edit the threat", "Sets any field of a threat.",
             f"{cast.threat} set far=yes", (*prep.prep_fields(), *switches), Npc, also=("rename", "edit")),
        Verb("dies", sheets.leave, "Declare dead", "Nobody dies until this is said.", f"{other} dies",
             (KILLER,), GenericPc,
             fixed={"dead": True}, offered=is_true("dead", False)),
        Verb("retire", sheets.leave, "Retire", "Takes a PC out of play.", f"{other} retire", (), GenericPc,
             fixed={"dead": False}, offered=is_true("in_play")),
        Verb("back", sheets.come_back, "Bring back", "Returns a dead or retired PC to play.",
             f"{other} retire\n{other} back", (), GenericPc, offered=is_true("in_play", False)),
    ]  # fmt: skip


def experience(game: GenericGame, content: GameContent, cast: Cast) -> list[Verb]:
    xp, cost, advance = content.xp_field.label, advancing.cost_in_words(content), game.words.advance
    written = [param for param in prep.move_params(game) if param.name != "threat"]
    kind, name = _advance_kind(game), content.xp_field.name
    is_renamed = content.xp_field.id == "xp" and slug(name) not in ("xp", "experience")
    listed = content.experience.advances or any(each.advances for each in content.known_playbooks.values())
    choice = [maybe("choice", kind, "What it asks for")] if listed else []
    return [
        Verb("xp", advancing.adjust_experience, f"Change {xp}", f"Adds, takes or sets {xp}.",
             f"{cast.pc} xp +1",
             (word("change", ADJUSTMENT, "The change"),), GenericPc, aliases=(name,) if is_renamed else (),
             phrases={"": (xp,),
             "+1": (f"mark|add {xp}", f"{{who}} gain|get|earn {xp}")} if is_renamed else {}),
        Verb("advance", advancing.advance, f"Take {with_article(advance)}",
             f"Spends {cost} {xp}. Name what it gives{', or its number on the sheet' if listed else ''}.",
             f"{cast.second_pc} advance {cast.stat}", (word("what", kind, "On what"), *choice), GenericPc,
             offered=_can_advance, is_unmistakable=True, aliases=() if advance == "advance" else (advance,)),
        Verb("learn", advancing.learn, f"Write {with_article(game.words.playbook)} move",
             f"Types in a move for this PC alone. With `advance` it costs {cost} {xp}.",
             f'{cast.second_pc} learn Footwork stat={cast.stat} strong="You are behind them." advance',
             (*written, flag("paid", f"It costs {cost} {xp}", "advance")), GenericPc),
    ]  # fmt: skip


def belongings(cast: Cast) -> list[Verb]:
    carried = word("names", replace(TEXT, hint="NAME", suggest=_carried, listed=True), "The thing")
    pc, has_gear = cast.pc, is_true("gear")
    return [
        Verb("gear", gear.gain, "Add gear", "Adds to what they carry. Commas part several things.",
             f"{pc} gear oil lamp, rope", (word("names", replace(NAME, listed=True), "The thing"),), Someone),
        Verb("ungear", gear.lose, "Take gear away", "Takes something off what they carry.",
             f"{pc} gear rope\n{pc} ungear rope", (carried,), Someone, offered=has_gear),
        Verb("give", gear.hand_over, "Hand gear over", "Hands something to someone else.",
             f"{pc} gear rope\n{pc} give rope to {cast.second_pc}",
             (carried, after("to", "other", ANYONE, "To", required=True)), Someone, offered=has_gear),
    ]  # fmt: skip


def _tick(question: Option) -> Param:
    def owed(scope: Scope) -> str:
        due = sessions.owed(scope.world, scope.who) if isinstance(scope.who, GenericPc) else []
        return "yes" if question.word in due else ""

    return flag(sessions.TICK + question.word, question.text, question.word, default=owed)


def earning(questions: Sequence[Option], cast: Cast) -> Verb:
    help_, example = "Each yes earns experience, once a session.", questions[0].word if questions else ""
    return Verb("earned", sessions.earn, "Answer experience questions", help_, f"{cast.pc} earned {example}",
                tuple(map(_tick, questions)), GenericPc,
                phrases={"": ("mark|earn xp [for]", "{who} get|gain|take xp for")})  # fmt: skip


def evening(content: GameContent, cast: Cast) -> list[Verb]:
    words = [question.word for question in content.questions]
    question = kinds.one_of("QUESTION", "an experience question", {word: word for word in words})
    example = f"{cast.pc} earned {words[0]}" if words else ""
    asked = [
        earning(content.questions, cast),
        Verb("earned nothing", sessions.earn_nothing, "Answer no to the questions",
             "Answers no to every question that is not ticked.", f"{cast.pc} earned nothing", (), GenericPc),
        Verb("unearn", sessions.unearn, "Untick an experience question", "Takes back this session's answer.",
             example and f"{example}\n{cast.pc} unearn {words[0]}",
             (word("question", question, "The question"),),
             GenericPc, offered=is_true("earned")),
    ]  # fmt: skip
    verbs = [
        Verb("session start", start_session, "Start a session", "Begins a session, and opens its checklist.",
             "session start", offered=in_phase("between", "end")),
        Verb("session end", sessions.end, "End the session",
             "Applies what happens at a session's end, and opens its checklist.",
             "session end", offered=can_end),
        Verb("session close", sessions.close, "Close the session",
             "Finishes the session, with its last steps if they are not yet taken.", "session close",
             offered=in_phase("start", "play", "end")),
    ]  # fmt: skip
    return [replace(verb, group="The evening") for verb in verbs + (asked if words else [])]
