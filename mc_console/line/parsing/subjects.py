"""Whom an option is about, where the line says `protect=ama` or `protect ama` for `protect:ama`."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from mc_console.line.kinds import ANYONE, Scope, Suggestion, called
from mc_console.line.parsing.everyday import EVERYDAY
from mc_console.line.tokens import Token, spelled_out
from mc_rules.core.entities import Someone
from mc_rules.core.state import World
from mc_rules.core.words import exactly, starting


class About(NamedTuple):
    option: str
    who: Someone
    length: int
    """How many tokens said so."""


def about_someone(
    tokens: Sequence[Token], world: World, options: Sequence[Suggestion], keywords: Collection[str]
) -> About | None:
    """Reads the option and the person that `tokens` start with, if they do.

    `options` are those that are open, and `keywords` are the verb's own words, which come before both.
    """
    first, option_words = tokens[0], [each.word for each in options]
    if first.key:
        if starting(first.key, keywords) and not exactly(first.key, option_words):
            return None
        option, name, skipped = first.key, [first._replace(key=""), *tokens[1:]], 0
    else:
        option, name, skipped = first.bare.removesuffix(":"), list(tokens[1:]), 1
        if not (name and _takes_a_person(option, options)):
            return None
    whole, *rest = spelled_out(name, lambda: world.state.people)
    is_no_name = whole.key or not whole.closed or not whole.text.strip() or whole.bare.isdecimal()
    is_the_next_thing = skipped and whole.bare and exactly(whole.bare, [*option_words, *keywords])
    if is_no_name or is_the_next_thing:
        return None
    # After a space, the start of a word may be another option cut short, or a word such as "a".
    must_be_whole = skipped and (whole.bare in EVERYDAY or starting(whole.text, option_words))
    people: list[Someone] = called(world, whole.text, whole=bool(must_be_whole))
    if first.key and exactly(first.key, option_words):
        ANYONE.read(whole.text, Scope(world))  # It says what is wrong with the name, if anything is.
    return About(option, people[0], len(tokens) - len(rest)) if len(people) == 1 else None


def _takes_a_person(word: str, options: Sequence[Suggestion]) -> bool:
    """Tells whether a word is the place, or the start of the word, of an option that is about someone."""
    if not word:
        return False
    words = [each.word for each in options]
    meant = exactly(word, words) or starting(word, words)
    found = [each.option for each in options if each.word in meant or each.note.startswith(f"{word}. ")]
    return len(found) == 1 and found[0] is not None and found[0].subject != "none"
