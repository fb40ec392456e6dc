"""Table talk: what one statement means, where the strict grammar is not enough."""

from itertools import pairwise

from mc_console.line.draft import JOINER, Draft
from mc_console.line.free_text import is_labelled
from mc_console.line.grammar import Grammar
from mc_console.line.parsing.arguments import Incomplete
from mc_console.line.parsing.everyday import word_list
from mc_console.line.tokens import tokenize
from mc_console.line.verbs import Call
from mc_console.talk import awaited, completing, corrections, hints, newcomers, sentences, verdict
from mc_console.talk.learning import phrases_for
from mc_console.talk.lexicon.words import FAR, Word
from mc_console.talk.matching.match import Match
from mc_console.talk.matching.options import STRONG
from mc_console.talk.meaning import ASK, Context, Meant
from mc_console.talk.overruling import overrules
from mc_console.talk.plans import Plan
from mc_console.talk.readings import is_counted
from mc_console.talk.refusals import Narration, Readings
from mc_console.talk.search import Search
from mc_console.talk.verdict import Judged
from mc_console.talk.vetoes import swallowed
from mc_console.talk.vetoes.veto import Severity
from mc_rules.core.entities import Character, Named
from mc_rules.core.refusals import Refusal

_A_SENTENCE = 4


def read(
    grammar: Grammar, draft: Draft, line: str, call: Call | None, refusal: Refusal | None, context: Context
) -> Meant:
    """Returns what a statement means after `draft`, or raises `Readings`, `Narration` or another `Refusal`.

    `call` is how the strict grammar read it, if it could, and `refusal` is why that could not be played.
    """
    world = draft.world()
    people = (world.find(id_, Named) for id_ in dict.fromkeys(context.just_named))
    just_named = [(who,) for who in people if who and not who.removed]
    search = Search(grammar, phrases_for(grammar, world), draft, line, just_named, context.on_offer)
    judged = verdict.ranked(search.plans() if "\n" not in line else [], search.doubts)
    if not call or refusal:
        corrections.offer(search, judged, context.last_line)
    if call and is_labelled(call, line):
        return _note_or_play(search, judged, call)
    if call and not refusal and not overrules(search, judged, call):
        swallowed.check(search.phrases, world, line, call)
        return Meant((call.line,), is_strict=True)
    if not call and (pick := awaited.said_in_full(search.phrases, world, line)):
        return Meant((pick,))
    if _is_a_question(search) and not _answers_the_screen(judged):
        awaited.offer_open_questions(search.phrases, world, line, f"{ASK} {line}")
        return Meant((f"{ASK} {line}",), is_strict=True)
    if meant := _as_a_sentence(search, judged):
        return meant
    if refusal:
        _uphold(search, judged, call, refusal)
    return _as_talk(search, judged, refusal)


def _as_a_sentence(search: Search, judged: list[Judged]) -> Meant | None:
    """Plays or offers one of the packs' whole sentences, unless phrases explain the line as well."""
    fits, plans = sentences.fitting(search), [each.plan for each in judged if not each.plan.refusal]
    if fits and not fits[0].offered:
        return Meant(fits[0].lines, fits[0].has_story)
    if not fits or (plans and (verdict.is_sure(judged) or not plans[0].has_story)):
        return None
    readings = [*(fit.lines for fit in fits), *(_new_lines(plan, search.start) for plan in plans)]
    lines, note = list(dict.fromkeys(map(JOINER.join, readings))), f"note {search.line}"
    story = note if fits[0].has_story else ""
    raise Readings(lines[: verdict.MOST_READINGS], "Did you mean this?", note, story, "offered sentence")


def _uphold(search: Search, judged: list[Judged], call: Call | None, refusal: Refusal) -> None:
    """Raises the strict line's refusal, where that helps more than table talk's reading would."""
    plan = judged[0].plan if judged else None
    has_keys = any(token.key for token in tokenize(search.line))
    if plan and plan.has_story and has_keys:
        raise refusal
    if call and not (plan and _is_another_event(plan, call)):
        if call.loose and _is_only_words(search):
            raise Narration(str(refusal), search.line)
        raise hints.spelled_each_way(search, refusal)
    objection = judged[0].objection if judged else None
    if objection and hints.is_a_command(search, refusal):
        has_strict_marks = has_keys or any(token.quoted for token in tokenize(search.line))
        if has_strict_marks or objection.severity == Severity.UNLIKELY:
            raise refusal


def _is_another_event(plan: Plan, call: Call) -> bool:
    """Whether a plan reads all of a refused line, and not just as the same verb with other people."""
    is_the_same_verb = [each.match.phrase.verb.word for each in plan.readings] == [call.verb.word]
    return not (plan.has_story or plan.refusal or (is_the_same_verb and call.verb.subject and not call.loose))


def _as_talk(search: Search, judged: list[Judged], refusal: Refusal | None) -> Meant:
    if not verdict.is_sure(judged):
        newcomers.offer(search, judged)
    if judged:
        return _chosen(search, judged, search.start)
    if not isinstance(refusal, Incomplete) and (page := hints.page_called(search)):
        return Meant((f"show {page}",))
    raise hints.why_not(search, refusal)


def _is_only_words(search: Search) -> bool:
    """Whether a line is long enough to be a sentence of story, and has no number."""
    return len(search.words) >= _A_SENTENCE and not any(map(is_counted, search.tagged))


def _new_lines(plan: Plan, draft: Draft) -> tuple[str, ...]:
    return plan.draft.lines[len(draft.lines) :]


def _chosen(search: Search, judged: list[Judged], draft: Draft, note: str = "") -> Meant:
    best, line, note = judged[0].plan, search.line, note or f"note {search.line}"
    if best.refusal:
        if best.has_story and _is_only_words(search):
            raise Narration(str(best.refusal), line)
        if (best.has_story or best.readings[1:]) and judged[1:]:  # Another of them may have been meant.
            others = [JOINER.join(_new_lines(each.plan, draft)) for each in judged[1:]]
            raise Readings(others, "Did you mean this?", note)
        is_a_roll = any(reading.is_a_roll for reading in best.readings)
        rolls = None if is_a_roll else hints.rolls_for_two_faces(search, note)
        raise rolls or hints.each_pick_alone(search, best, note) or best.refusal
    if verdict.is_sure(judged):
        return Meant(_new_lines(best, draft), best.has_story)
    raise _offered(search, judged, draft, note)


def _offered(search: Search, judged: list[Judged], draft: Draft, note: str) -> Readings:
    """Lists the plans for the MC to choose from, under the doubt that kept the best from being played."""
    (best, objection), line = judged[0], search.line
    lines = [JOINER.join(_new_lines(each.plan, draft)) for each in judged]
    if objection:
        lines = list(dict.fromkeys([*completing.with_everyone_named(search, best), *lines]))
    if _is_a_question(search):
        lines.append(f"{ASK} {line}")
    # The MC may yet type dice after a reading, and a line about the table makes no entry to keep a story in.
    is_whole = not any(each.plan.draft.calls[-1].verb.at_table or each.plan.lacks_dice for each in judged)
    story = f"note {line}" if best.has_story and is_whole else ""
    if objection is None or (len(lines) > 1 and objection.name == "offered phrase"):
        return Readings(lines, note=note, story=story)
    is_moot = objection.name == "direction" and len(lines) == 1  # Adding and setting come to the same.
    question = "Did you mean this?" if is_moot else objection.message(line) or "Did you mean this?"
    return Readings(lines, question, note, story, objection.name, verdict.stretches(objection.words))


def _asks_for_a_sheet(words: list[Word]) -> bool:
    """Whether a line is only a name and a word such as "stats", in either order."""
    said = [word for word in words if word.sort != "mark"]
    return len(said) == 2 and any(w.people for w in said) and any(w.is_in("sheets") for w in said)


def _is_a_question(search: Search) -> bool:
    words = search.words
    if not words or words[-1].text == "?":
        return bool(words)
    if words[-1].text == "." and words[0].capital:
        return False  # Whoever writes a whole sentence ends a question with its mark.
    if _asks_for_a_sheet(search.tagged):
        return True
    if len(words) < 2 or (
        search.tagged and search.tagged[0].people and search.tagged[0].start == words[0].start
    ):
        return False
    if words[0].text in word_list("inverted") and search.tagged[1:2] and search.tagged[1].people:
        return True  # As in `does rue mark xp for that`.
    is_a_request = words[0].text in word_list("telling") and words[1].text in ("me", "us")
    return (words[0].text in word_list("asking") and words[0].text != "when") or is_a_request


def _answers_the_screen(judged: list[Judged]) -> bool:
    """A move's own questions are options, and a request may be for something that a line does."""
    if not judged or judged[0].plan.refusal:
        return False
    plan = judged[0].plan
    if any(reading.match.evidence for reading in plan.readings):
        return all(_is_the_question(reading.match) for reading in plan.readings)
    is_a_request = not plan.has_story and any(call.verb.at_table for call in plan.draft.calls)
    return is_a_request and verdict.is_sure(judged)


def _is_the_question(match: Match) -> bool:
    """Whether a line is one of a move's own questions. To share its "what" is not enough."""
    said = [match.words[at] for at in match.listed]
    is_telling = not all(any(map(word.is_in, ("asking", "yes_or_no", "negations", "small"))) for word in said)
    return match.is_a_question and match.evidence >= STRONG and is_telling


def _note_or_play(search: Search, judged: list[Judged], call: Call) -> Meant:
    """`rue: +2 xp` is bookkeeping, `rue: hates the cold` is a note, and `sarl: dead` could be either."""
    who, said = call.arguments["who"], search.tagged[1:]
    is_speaking = isinstance(who, Character) and _says_i_or_you(search)
    is_about_a_sheet = isinstance(who, Character) and _has_an_amount_or_dice(search, said)
    has_a_number = is_about_a_sheet or any(map(is_counted, said))
    judged = [each for each in judged if not each.plan.refusal]
    if not (is_speaking or is_about_a_sheet):
        judged = [each for each in judged if _is_bookkeeping(each, has_a_number)]
    if judged and (has_a_number or is_speaking):
        return _chosen(search, judged, search.start, call.line)
    if judged:
        raise Readings([JOINER.join(_new_lines(each.plan, search.start)) for each in judged], note=call.line)
    if _has_only_the_games_words(search, said) or is_about_a_sheet or (is_speaking and has_a_number):
        raise Readings([], "That could not be played. Is it a note?", call.line)
    if is_speaking:
        raise Narration("", search.line, note=call.line)
    return Meant((call.line,), is_strict=True)


def _says_i_or_you(search: Search) -> bool:
    return any(word.text in word_list("speaking") for word in search.words)


def _has_an_amount_or_dice(search: Search, said: list[Word]) -> bool:
    """Whether some words hold a number beside its unit, or two numbers together."""
    for one, other in pairwise(word for word in said if word.sort != "mark"):
        are_two_numbers = one.sort == other.sort == "number"
        if are_two_numbers or (is_counted(one) and other.means & search.phrases.units):
            return True
    return False


def _is_bookkeeping(judged: Judged, has_a_number: bool) -> bool:
    plan, objection = judged
    if plan.has_story:
        is_a_roll = any(reading.is_a_roll for reading in plan.readings)
        is_an_answer = any(reading.match.evidence > STRONG for reading in plan.readings)
        return is_an_answer or (is_a_roll and (has_a_number or not objection))
    return has_a_number or not objection


def _has_only_the_games_words(search: Search, said: list[Word]) -> bool:
    """Whether some words are a number with its unit, or a verb with little else, and so hardly a note."""
    words = [word for word in said if word.sort == "word"]
    if not all(word.means and word.distance < FAR for word in words):
        return False
    verbs = search.phrases.verbs(words[-1].text) if words and len(said) < _A_SENTENCE else []
    return any(map(is_counted, said)) or any(verb.subject for verb in verbs)
