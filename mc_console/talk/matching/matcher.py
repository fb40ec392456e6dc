"""Every way that a clause fits a phrase, each with the words that it leaves unexplained."""

from collections.abc import Iterable, Iterator

from mc_console.talk.lexicon.words import FAR, Word
from mc_console.talk.matching import amounts, dice, options, people, text, things, values
from mc_console.talk.matching.match import SEPARATORS, Clause, Match
from mc_console.talk.matching.placing import placings
from mc_console.talk.phrases import Phrase
from mc_rules.core.business import Hold, Offer, Roll
from mc_rules.core.entities import Named

_SILENT = SEPARATORS | {"now"}


def matches(clause: Clause, phrases: Iterable[Phrase]) -> Iterator[Match]:
    for phrase in phrases:
        for match in placings(clause, phrase):
            if phrase.button:
                _fill_a_button(match)
            else:
                _fill(match)
            match.left = _left_over(match)
            _doubt_a_stat_in_story(match)
            yield match


def _fill(match: Match) -> None:
    """Gives each parameter its turn at the words. Those that can take the fewest kinds of word go first."""
    phrase = match.phrase
    if text.makes_something(match):
        text.fill_new_name(match)
    people.find_subject(match)
    if phrase.verb.subject and not (match.subjects and isinstance(match.subjects[0], phrase.verb.subject)):
        return
    if phrase.has("rest") or (phrase.key and phrase.has("text")):
        text.fill_rest_as_typed(match)
    elif phrase.key:
        amounts.fill_field(match)
    else:
        values.fill_keyed(match)
    people.find_others(match)
    things.fill_things(match)
    values.fill_listed(match)
    if match.unfilled("option", forms=("word",)):
        options.fill_options(match)
    dice.fill_dice(match)
    amounts.fill_amounts(match)
    options.fill_options(match)
    text.fill_text(match, _left_over(match))


def _fill_a_button(match: Match) -> None:
    """A button's line is written already, and lacks at most its dice."""
    assert match.phrase.button
    match.subjects, match.others = match.phrase.button.people[:1], match.phrase.button.people[1:]
    options.fill_button(match)
    dice.fill_dice(match)


def _doubt_a_stat_in_story(match: Match) -> None:
    """A stat's name may be an everyday word, as in `rides fast`, so the move is read without it too."""
    if not (match.phrase.move and "stat" in match.values):
        return
    story = {at for at in match.left if is_story(match.words[at])}
    if any(story & {at - 1, at + 1} or (story and match.words[at].distance) for at in match.listed):
        match.values["stat"].insert(0, "")


def _left_over(match: Match) -> list[int]:
    return [at for at in match.free() if not _is_silent(match, at)]


def _is_silent(match: Match, at: int) -> bool:
    """Whether a word that no parameter took adds nothing to this phrase."""
    word, phrase, vocabulary = match.words[at], match.phrase, match.vocabulary
    if word.people:
        return all(
            who in match.subjects or who in match.others or _is_concerned(match, who) for who in word.people
        )
    if word.sort == "mark":
        return word.text != "?"
    if word.distance == FAR or not word.is_spoken:
        return False
    if (word.means or {word.text}) & phrase.beside or word.means & (_SILENT | vocabulary.fillers):
        return True
    if phrase.move and phrase.move.stat and word.means & vocabulary.rolling:
        return True
    if match.evidence and (word.is_in("answering") or word.is_in("small")):
        return True
    return "has" in word.means and at + 1 == match.head  # As in `sarl has died`.


def _is_concerned(match: Match, who: Named) -> bool:
    """Whether someone who is named beside an option has a part in the business that it answers."""
    if not match.evidence or match.phrase.button:
        return False
    world = match.clause.world
    rolls = (roll for roll in world.all(Roll) if roll.open)
    return any(each.involves(who.id) for each in (*rolls, *world.all(Hold), *world.all(Offer)))


def is_story(word: Word) -> bool:
    """Whether a word says something, and does not only join others."""
    if word.sort == "mark" or not word.is_spoken:
        return False
    return not (word.is_in("small") or word.is_in("prepositions") or word.text in SEPARATORS)
