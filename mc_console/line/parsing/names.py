"""A first look at the lines that begin with a name of several words, before their words are matched."""

import re
from collections.abc import Callable, Sequence
from itertools import takewhile

from mc_console.line.kinds import Scope, called
from mc_console.line.parsing.arguments import Mistaken, Unclear
from mc_console.line.parsing.everyday import EVERYDAY, word_list
from mc_console.line.tokens import Token, quote, tokenize
from mc_rules.campaign import clocks
from mc_rules.core import limits
from mc_rules.core.entities import Model, Named, Someone
from mc_rules.core.refusals import Unknown
from mc_rules.core.state import World
from mc_rules.core.story import Place
from mc_rules.core.words import fold

_LONGEST, _A_FEW = 8, 4
_BEFORE_A_NEW_NAME = ("to", "as", "into")
_WHERE = re.compile(r"(?P<name>.+) (?P<word>at|in) (?:the )?(?P<place>.+)")
_MARK = re.compile(r"[:,](?=\s|$)|\s-+(?=\s|$)|[–—]")
_MANNER = "(?:privately|secretly|quietly|in private|in secret|alone(?=[:,]| that))"
_OPENERS = "the|an?|s?he|it|they|you|we|there|this|his|her|their|your|(?:some|no|every)(?:one|body)"
_STATEMENT = rf"(?= [A-Z]| (?:{_OPENERS})\b)"
"""Looks ahead for a word that opens a statement. Before any other, "that" may be part of it: "that ring"."""
_HOW_IT_IS_TOLD = f"{_MANNER}[:,]?(?: that)?{_STATEMENT}|{_MANNER}(?:[:,]|(?= that ))|that{_STATEMENT}"


def up_to_a_mark(tokens: Sequence[Token], line: str, scope: Scope) -> tuple[Sequence[Token], str]:
    """The words before a colon, a dash or a comma are the name. Failing that, the first word is."""
    if tokens[1:] and tokens[0].bare == "-":
        tokens = tokens[1:]
    at = next((at for at, token in enumerate(tokens) if not token.key), len(tokens))
    before, words = tokens[:at], tokens[at : at + _LONGEST]
    words = words[: next((n for n, token in enumerate(words) if not token.bare), len(words))]
    if not words:
        return tokens, ""
    first = words[0]
    if first.bare.isdecimal():  # As in `place 2 keep on the bar`.
        raise Unknown(f"If “{first.text}” starts the name, put the name in quotes.")
    mark = _MARK.search(line, first.start)
    if mark and mark.start() <= words[-1].end:
        name = line[first.start : mark.start()].strip()
        if 0 < len(name) <= limits.NAME:
            whole = first._replace(text=name, quoted=True, end=mark.end())
            return [*before, whole, *tokenize(" " * mark.end() + line[mark.end() :])], ""
    name = line[first.start :].rstrip(" .")
    follows_a_mark = line[: first.start].rstrip().endswith(tuple(":-–—"))  # As in `clue: wet boots`.
    if follows_a_mark and len(words) == len(tokens) - at and len(name) <= limits.NAME:
        return [*before, first._replace(text=name, quoted=True, end=len(line))], ""
    return tokens, _warning_for_one_word(words)


def _warning_for_one_word(words: Sequence[Token]) -> str:
    """Says that only the first of some words is the name, or refuses if it could hardly be one."""
    first = words[0]
    is_a_sentence = first.bare in word_list("pronouns") or any(
        token.bare in word_list("linking") for token in words[:2]
    )
    if first.text.islower() and is_a_sentence:  # As in `front door is locked`.
        raise Unknown(f"That reads as story. If “{first.text}” is a name, put a colon after it.")
    if len(words) > 1 and all(token.text[0].isupper() for token in words[:2]):
        return ""  # A run of capitals is read as anyone's name is.
    if first.bare in EVERYDAY and not (len(words) == 1 and first.text.istitle()):
        raise Unknown(f"If “{first.text}” starts the name, put the name in quotes.")
    if len(words) == 1:
        return ""
    longer = f"{first.text} {words[1].text}: …"
    return f"The name is “{first.text}”. For a longer one, put a colon after it: {longer}"


def with_its_place(tokens: Sequence[Token], line: str, scope: Scope) -> tuple[Sequence[Token], str]:
    """As `up_to_a_mark`, but `torn ledger at the crypt:` is a name and a place, if that is a known one."""
    read, warning = up_to_a_mark(tokens, line, scope)
    if read is tokens or any(token.key == "at" for token in read):
        return read, warning
    at = next(at for at, token in enumerate(read) if not token.key)
    if not (said := _WHERE.fullmatch(read[at].text)):
        return read, warning
    # Blood in the water is not at the Water Mill, so only "at" can go with part of a name.
    is_at, texts = said["word"] == "at", (said[0][said.end("word") + 1 :], said["place"])
    places = next(filter(None, (called(scope.world, text, Place, whole=not is_at) for text in texts)), [])
    if len(places) != 1:
        names_a_place = is_at and not tokens[at].quoted and (texts[0] != texts[1] or texts[1].istitle())
        advice = f"“{texts[0]}” is taken as part of the name. To put it there, add: at={quote(texts[1])}"
        return read, advice if names_a_place else warning
    parted = read[at]._replace(text=said["name"]), read[at]._replace(text=places[0].name, key="at")
    return [*read[:at], *parted, *read[at + 1 :]], warning


def passing_over(*words: str) -> Callable[[Sequence[Token], str, Scope], tuple[Sequence[Token], str]]:
    """For a verb that may be followed by small words which add nothing, as in `whisper to ama`."""

    def first_look(tokens: Sequence[Token], line: str, scope: Scope) -> tuple[Sequence[Token], str]:
        while tokens[1:] and tokens[0].bare in words and not called(scope.world, tokens[0].text, whole=True):
            tokens = tokens[1:]
        return tokens, ""

    return first_look


def as_one_name(tokens: Sequence[Token], line: str, scope: Scope) -> tuple[Sequence[Token], str]:
    """Makes one name of the few words in `the pond lung`, so that a refusal can offer all of it."""
    tokens, _ = passing_over("the", "a")(tokens, line, scope)
    words = list(takewhile(lambda token: token.bare, tokens))
    if not 1 < len(words) <= _A_FEW or any(token.bare in EVERYDAY for token in words):
        return tokens, ""
    name = words[0]._replace(text=" ".join(token.text for token in words), end=words[-1].end)
    return [name, *tokens[len(words) :]], ""


def without_how(tokens: Sequence[Token], line: str, scope: Scope) -> tuple[Sequence[Token], str]:
    """Keeps the "privately that" of `tell Ama privately that Sarl lies` out of what she is told."""
    tokens, _ = passing_over("to")(tokens, line, scope)
    if how := re.match(rf"[^:,.]*? ({_HOW_IT_IS_TOLD}) ", line):
        before = " ".join(token.text for token in tokens if token.start < how.start(1))
        if before and called(scope.world, before):
            tokens = [token for token in tokens if not how.start(1) <= token.start < how.end(1)]
    return tokens, ""


def not_a_sentence(tokens: Sequence[Token], line: str, scope: Scope) -> tuple[Sequence[Token], str]:
    """Refuses `scene is dragging`, where the verb is only the first word of a remark."""
    if tokens and tokens[0].bare in word_list("linking") and tokens[0].text.islower():
        raise Unknown("That reads as story. If it is a title, put it in quotes.")
    return tokens, ""


def _line_that_renames(world: World, old: str) -> tuple[str, str] | None:
    """Returns the name of whatever is called `old`, and the line that renames it, up to its key."""
    if found := called(world, old, Named, whole=True):
        return found[0].name, f"{quote(found[0].name)} set"
    for owner, clock in clocks.running(world):
        if fold(old) in (fold(clock.name), f"clock {fold(clock.name)}"):
            whose = f"{quote(owner.name)} " if isinstance(owner, Named) else ""
            return clock.name, f"{whose}clock {quote(clock.name)}"
    return None


def _holder_of(world: World, old: str) -> Someone | None:
    """Finds whoever has something called `old` on their sheet, such as a condition or a possession."""
    for who in world.state.all(Someone):
        parts = (part for _, value in who if isinstance(value, list) for part in value)
        if any(fold(getattr(part, "name", "")) == fold(old) for part in parts if isinstance(part, Model)):
            return who
    return None


def not_someones(tokens: Sequence[Token], line: str, scope: Scope) -> tuple[Sequence[Token], str]:
    """Reads `rename OLD to NEW`, and refuses it where OLD is anything but the campaign."""
    words, world = [token.text for token in tokens], scope.world
    joint = next((at for at, word in enumerate(words[:-1]) if word in _BEFORE_A_NEW_NAME), None)
    for length in range(min(len(tokens) - 1, _LONGEST), 0, -1):
        old = " ".join(words[:length])
        if old.strip() and (found := _line_that_renames(world, old)):
            name, head = found
            new = words[length:]
            if len(new) > 1 and new[0] in _BEFORE_A_NEW_NAME:
                new = new[1:]
            # Table talk knows how to rename whatever has a sheet or a page, but not a clock.
            refusal = Unclear if called(world, old, Named, whole=True) else Mistaken
            raise refusal(
                f"To rename {name}: {head} name={quote(' '.join(new))}. "
                f"To rename the campaign: rename {quote(' '.join(words), always=True)}"
            )
    if joint is None:
        return tokens, ""
    old = " ".join(words[:joint])
    if fold(old) in ("", "campaign", "the campaign", fold(world.campaign.name)):
        return tokens[joint + 1 :], ""
    if holder := _holder_of(world, old):
        raise Mistaken(
            f"{old} is on {holder.name}'s sheet, and is changed there: show {quote(holder.name)}. "
            f"To rename the campaign: rename {quote(' '.join(words), always=True)}"
        )
    return tokens, "That renames the whole campaign. Anything else is renamed by its own line, with name=."
