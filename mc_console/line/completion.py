"""The words that could come next on a line."""

from typing import NamedTuple

from mc_console.line.grammar import Grammar
from mc_console.line.kinds import Scope
from mc_console.line.parsing.arguments import Arguments
from mc_console.line.parsing.heads import second_words
from mc_console.line.tokens import Token, quote, tokenize
from mc_console.line.verbs import Verb
from mc_rules.core import limits
from mc_rules.core.entities import Character, Named
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import match, starting

MOST = 40


class Completion(NamedTuple):
    start: int
    """Where the word being typed starts. Each of `words` replaces the line from there."""
    words: list[str]
    verb: Verb | None = None


def complete(grammar: Grammar, world: World, line: str) -> Completion:
    tokens = tokenize(line[: limits.LINE])
    typing = (
        tokens.pop() if tokens and tokens[-1].end == len(line) else Token("", "", False, True, len(line), 0)
    )
    try:
        verb, known = _candidates(grammar, world, line, tokens, typing)
    except Refusal:
        return Completion(typing.start, [])
    found = (starting(typing.text, known) if typing.text else list(dict.fromkeys(known)))[:MOST]
    written = [_written(grammar, world, word) for word in found]
    return Completion(typing.start, [f"{typing.key}={w}" if typing.key else w for w in written], verb)


def _written(grammar: Grammar, world: World, word: str) -> str:
    if word in world.state.names:
        return grammar.name(world.get(world.state.names[word], Named))
    return word if word.endswith("=") or word[0] in "=+-" else quote(word)


def _candidates(
    grammar: Grammar, world: World, line: str, tokens: list[Token], typing: Token
) -> tuple[Verb | None, list[str]]:
    if not tokens:
        party = [who.name for who in world.all(Character)]
        return None, list(dict.fromkeys([*party, *grammar.openers, *world.state.names]))
    who = grammar.subject(world, tokens[0])
    if who and len(tokens) == 1:
        verbs = [*grammar.move_verbs(world, who), *grammar.plain_verbs(who)]
        return None, list(dict.fromkeys(verb.word.strip('"').split()[0] for verb in verbs))
    seconds: list[str] = []
    if len(tokens) == (2 if who else 1):
        index = grammar.followers(world, who) if who else grammar.openers
        group = match(tokens[-1].text, index, "a command")
        seconds = list(second_words(group))
        if len(seconds) == len(group):
            return None, seconds
    _, verb, rest, _ = grammar.head(world, tokens)
    scope = Scope(world, who)
    arguments = Arguments(verb, scope, line)
    arguments.feed(rest)
    extra: list[str]
    if typing.key:
        params, extra = [p for p in arguments.of_form("key") if p.key == typing.key], []
    elif arguments.awaited:
        params, extra = [arguments.awaited], []
    else:
        params = [p for p in arguments.unfilled("word", "rest") if not p.kind.literal][:1]
        marks = arguments.unfilled("flag", "after", "key")
        extra = [p.key + ("=" if p.form == "key" else "") for p in marks] + seconds
    return verb, list(dict.fromkeys([*(s.word for p in params for s in p.kind.suggest(scope)), *extra]))
