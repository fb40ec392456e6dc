"""A campaign's own words: the lines that teach them, and a check of those from its packs."""

from collections.abc import Callable
from dataclasses import replace

from mc_console.line import kinds
from mc_console.line.grammar import Grammar
from mc_console.line.kinds import NAME, TEXT, Scope
from mc_console.line.parsing.arguments import Incomplete
from mc_console.line.verbs import Verb, rest
from mc_console.talk.reader import check_alias
from mc_rules.campaign import aliases
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import fold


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
