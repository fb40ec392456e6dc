"""Things to carry in a clause, and whether some words are one at all."""

from mc_console.line.tokens import quote
from mc_console.line.verbs import Param
from mc_console.talk.lexicon.names import indexed
from mc_console.talk.matching.match import Match
from mc_console.talk.matching.text import as_typed, ends_a_name, run_from, take_as_text
from mc_console.talk.matching.values import choice_at, choices_of
from mc_rules.campaign.mentions import is_everyday

_LONGEST_THING = 3


def fill_things(match: Match) -> None:
    """Takes a list of things to carry, each by a name that the game knows or as it was typed."""
    for param in match.unfilled("text"):
        if not (param.kind.naming and param.kind.listed):
            continue
        names, at = list[str](), _first_thing(match)
        while at is not None and not ends_a_name(match.words[at]):
            at += _is_only_new(match, param, at)
            last = at if match.words[at].sort == "quoted" else run_from(match, at, is_a_name=True)
            names.append(_thing(match, param, at, last))
            at = last + 1
            while at < len(match.words) and match.words[at].text in (",", "and"):
                at += 1
            if at == last + 1 or at >= len(match.words) or at in match.used:
                break
        if names:
            match.give(param, ", ".join(names))


def _is_only_new(match: Match, param: Param, at: int) -> bool:
    """Takes the "new" of `a new sword`, which is no part of the name of something that the game knows."""
    if match.words[at].text != "new" or at + 1 not in match.free("word"):
        return False
    is_known = bool(choice_at(match, at + 1, param, choices_of(match, param))[1])
    match.take(at if is_known else None)
    return is_known


def _first_thing(match: Match) -> int | None:
    free = [at for at in match.free("word", "quoted") if not ends_a_name(match.words[at])]
    free = [at for at in free if match.words[at].text != "now"]
    return next((at for at in free if at > match.head), next(iter(free), None))


def _thing(match: Match, param: Param, first: int, last: int) -> str:
    length, known = choice_at(match, first, param, choices_of(match, param))
    if match.word_before(first) in ("his", "her", "their", "my", "your") or match.words[first].owns:
        match.guesses.add("had already")
    if (
        first == last
        and match.words[first].is_in("taken_in_idioms")
        and "take" in match.words[match.head].means
    ):
        match.guesses.add("perhaps a thing")
    if len(known) == 1 and first + length > last and match.words[first - 1].text != "-":
        match.take(*range(first, first + length))
        match.listed.update(range(first, first + length))
        return quote(known[0])
    if _is_never_a_thing(match, first, last):
        match.guesses.add("no thing")
    if not _is_plainly_a_thing(match, param, first, last):
        match.guesses.add("perhaps a thing" if _could_be_a_thing(match, first, last) else "no thing")
    take_as_text(match, first, last)
    return quote(as_typed(match, first, last), always=True)


def _could_be_a_thing(match: Match, first: int, last: int) -> bool:
    """Whether some words are like "a wossname" or "brass knuckles", and not like "seasick" or "the lead"."""
    article, noun = match.word_before(first), match.words[last].text
    is_a_rare_plural = noun.endswith("s") and not is_everyday(noun) and last == len(match.words) - 1
    return article in ("a", "an", "+") or (is_a_rare_plural and article != "the")


def _is_never_a_thing(match: Match, first: int, last: int) -> bool:
    noun, before, phrases = match.words[last], match.words[first - 1], match.clause.phrases
    is_taken_away = before.text == "-" and before.end == match.words[first].start
    is_a_command = first == last and any(verb.at_table for verb in phrases.verbs(noun.text))
    is_a_name = indexed(match.clause.world.state.names).whole(match.words, first)
    if is_a_name and not (match.words[first].owns or match.is_capitalised(first)):
        return True  # Someone is named, who has a part in it.
    return is_taken_away or is_a_command or bool(noun.means & phrases.units) or noun.is_in("no_names")


def _is_plainly_a_thing(match: Match, param: Param, first: int, last: int) -> bool:
    """Whether a short name ends in something that is carried, or the line says that it is gear."""
    if last - first >= _LONGEST_THING:
        return False
    phrase = match.phrase
    if match.words[last].sort == "quoted" or match.clause.to_a_bot or phrase.own_name or phrase.has("text"):
        return True
    # In "a sip of wine" it is the sip that is taken.
    noun = next((at - 1 for at in range(first + 1, last + 1) if " of " in match.typed(at - 1, at)), last)
    is_known = bool(choice_at(match, noun, param, choices_of(match, param))[1])
    return is_known or match.words[noun].stem in match.vocabulary.carried
