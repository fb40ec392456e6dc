"""A game's own fields of a threat. They go in and come out through that game's lines."""

import re
import unicodedata
from contextlib import suppress
from typing import Any

from mc_console.line.grammar import Grammar
from mc_console.line.kinds import Scope
from mc_console.line.parsing.everyday import word_list
from mc_console.line.verbs import Param
from mc_console.transfer.prep import naming
from mc_console.transfer.prep.found import FOR_THE_GAME, Fact, FoundThing
from mc_console.transfer.prep.vocabulary import field_meant, plain
from mc_rules.core import limits
from mc_rules.core.entities import Threat
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import exactly

_NOT_NUMBERS = ("name", "description")


class Numbers:
    def __init__(self, world: World, grammar: Grammar) -> None:
        blank = world.game.stored[Threat.stored_as].model_validate({"name": "?"})
        assert isinstance(blank, Threat)
        verbs = {verb.word: verb for verb in grammar.plain_verbs(blank)}
        self._set, self._give, self._blank = verbs["set"], verbs.get(grammar.lines.carrying), blank
        self.params = [param for param in self._set.params if param.name not in _NOT_NUMBERS]
        self._lines, self.carrying = grammar.lines, grammar.lines.carrying
        self.of_play = grammar.lines.fields_of_play
        self._by_label = {plain(word): param for param in self.params for word in (param.key, param.label)}

    def new(self, name: str) -> Threat:
        return type(self._blank)(name=name)

    def param_for(self, label: str) -> Param | None:
        """A note's own tags are how it is filed, and none of a game's."""
        meant = field_meant(label)
        return self._by_label.get(plain(label)) or (self._by_label.get(meant) if meant != "tags" else None)

    def current(self, world: World, who: Threat, param: Param) -> str:
        """Its value as a line would give it. Empty where nothing has been set."""
        if param.current is None:
            held = getattr(who, param.name, None)
            return world.name(held) if isinstance(held, int) else ""
        value = param.current(Scope(world, who))
        return "" if value == param.current(Scope(world, self._blank)) else value

    def read(self, scope: Scope, param: Param, fact: Fact) -> tuple[Any, bool]:
        """The value, and whether that is all that the text says. Raises `Refusal` if it does not fit."""
        text = fact.text
        if len(text) > limits.LINE:
            raise Refusal("It is too long.")
        if param.many:
            return [param.kind.read(each, scope) for each in naming.several(text)], True
        if param.kind.literal:
            number = re.match(
                r"([+-]?[0-9]+)(?:[.,]0+)?(?![.,/d]?[0-9]|\w)(.*)", unicodedata.normalize("NFKC", text)
            )
            if number is None:
                raise Refusal("It is no number.")
            return param.kind.read(number[1], scope), plain(number[2]) in ("", param.key, plain(fact.label))
        if param.kind.hint == "TEXT":
            return text, True
        # A line may cut a word short. In a file, M for a size is more likely another game's.
        offered = [each.word for each in param.kind.suggest(scope)]
        text = text.removesuffix(".")
        for said in (text, fact.link, naming.parted(text)[0], re.split(r"[ /]", text)[0]):
            if said and (found := exactly(said, offered)):
                return param.kind.read(found[0], scope), said == text
        raise Refusal("It is none of the game's words.")

    def set(self, play: Play, who: Threat, param: Param, value: Any) -> None:
        self._set.rule(play, who=who, **{param.name: play.own(value)})

    def carried(self, world: World, who: Threat) -> list[str]:
        return list(self._lines.dump_threat(world, who).get(self.carrying, ()))

    def hints(self, thing: FoundThing) -> list[Fact]:
        """Lists the fields that a thing's prose suggests, with those that only this game can read."""
        text = ".\n".join(hint.text for hint in thing.hints if hint.label == FOR_THE_GAME)
        own = [Fact(key, value) for key, value in self._lines.fields_in_prose(text).items()]
        return [hint for hint in thing.hints if hint.label != FOR_THE_GAME] + own

    def takes(self, world: World, fact: Fact) -> bool:
        """Whether a field would be set by a fact, even if some of its text is left over."""
        if param := self.param_for(fact.label):
            with suppress(Refusal):
                self.read(Scope(world, self._blank), param, fact)
                return True
        return False

    def fits(self, world: World, hint: Fact) -> bool:
        """Whether prose has named a value of a field, or gear that the game knows. A grudge is neither."""
        scope = Scope(world, self._blank)
        if field_meant(hint.label) == "carried":
            known = self._give.params[0].kind.suggest(scope) if self._give else ()
            everyday = (*word_list("carried"), *world.content.talk.carried) if self._give else ()
            return plain(hint.text) in {*everyday, *(plain(each.word) for each in known)}
        if param := self.param_for(hint.label):
            with suppress(Refusal):
                return self.read(scope, param, hint)[1]
        return False

    def give(self, play: Play, who: Threat, item: str) -> None:
        if self._give is None or len(item) > limits.NAME:
            raise Refusal("It cannot be carried.")
        param = self._give.params[0]
        self._give.rule(play, who=who, **{param.name: [param.kind.read(item, Scope(play, who))]})
