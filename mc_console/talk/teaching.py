"""A campaign's own words: the lines that teach them, and a check of those from its packs."""

from collections.abc import Callable
from dataclasses import replace

from mc_console.line import kinds
from mc_console.line.grammar import Grammar
from mc_console.line.kinds import NAME, TEXT, Scope
from mc_console.line.parsing.arguments import Incomplete
from mc_console.line.verbs import Verb, rest
from mc_rules.campaign import aliases
from mc_rules.core.refusals import Refusal, Unknown
from mc_rules.core.state import World
from mc_rules.core.words import exactly, fold, starting


def alias_verbs(grammar: Callable[[], Grammar]) -> list[Verb]:
    """`grammar` gives the grammar that these verbs will be part of, once it exists."""

    def read(text: str, scope: Scope) -> tuple[str, str]:
        word, _, meaning = (part.strip(' "“”') for part in text.partition("="))
        if not (word and meaning):
            raise Incomplete("Give your word, an equals sign, and what it means: alias ouch = xp +1")
        if "\n" in text:
            raise Refusal("An alias is one line.")
        alias = fold(NAME.read(word, scope)), NAME.read(meaning, scope)
        check_alias(grammar(), scope.world, *alias)
        return alias

    taught = kinds.one_of("WORD", "an alias", lambda scope: {w: w for w in scope.world.campaign.aliases})
    definition = rest(
        "alias", replace(TEXT, hint="WORD = MEANING", read=read), "Word = meaning", True, raw=True
    )
    return [
        Verb("alias", aliases.teach, "Teach a word",
             "Teaches this campaign your word for a move, a line, a person or a few words of one.",
             "alias ding = xp +1", (definition,), group="The campaign"),
        Verb("unalias", aliases.forget, "Forget a word", "Removes one of this campaign's aliases.",
             "alias ding = xp +1\nunalias ding", (rest("word", taught, "The word", required=True),),
             group="The campaign", offered=lambda scope: bool(scope.world.campaign.aliases)),
    ]  # fmt: skip


def stray_talk(grammar: Grammar, world: World) -> list[str]:
    """A notice for each entry of a pack's `talk` that could never be used."""
    talk = world.content.talk
    known = {*(verb.word.split()[0] for verb in grammar.verbs), *world.content.moves, *world.game.stats}
    stray = [key for key in (*talk.phrases, *talk.beside) if key.partition(" ")[0] not in known]
    return [f"A pack has talk for “{key}”, which is no move or line." for key in stray]


def check_alias(grammar: Grammar, world: World, word: str, meaning: str) -> None:
    """Refuses an alias that the strict grammar would read first, or that stands for nothing known."""
    from mc_console.talk.learning import phrases_for  # Table talk would slow the launch.
    from mc_console.talk.lexicon.names import indexed
    from mc_console.talk.lexicon.words import cut

    phrases, names = phrases_for(grammar, world), indexed(world.state.names)
    if not all(each.sort == "word" for each in cut(word)) or not cut(word):
        raise Refusal(f"An alias is made of words, and “{word}” is not.")
    commands = {*(verb.word.split()[0] for verb in grammar.verbs), *world.content.moves, *world.game.stats}
    taken = exactly(word, [*commands, *world.state.names]) or starting(word, commands)
    if len(taken) == 1 and fold(taken[0]) != fold(meaning):
        raise Refusal(f"“{word}” already means {taken[0]}. Choose another word.")
    for each in cut(meaning):
        if each.sort == "word" and not (phrases.vocabulary.exactly(each).means or names.starts(each)):
            raise Unknown(f"“{each.text}” is not a move, a line or a name, so nothing can stand for it.")
