"""Every line that a campaign understands."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from mc_console.line.kinds import DICE, NUMERIC, Scope, called
from mc_console.line.parsing import making, titles
from mc_console.line.parsing.arguments import Arguments, Incomplete, Mistaken, require_closed
from mc_console.line.parsing.heads import Head, Index, indexed, narrow, redirect, second_words, unless_prose
from mc_console.line.parsing.short_forms import as_a_link, as_a_longer_cast, as_a_note, as_a_segment
from mc_console.line.tokens import InFull, Token, quote, spelled_out, tokenize, written_out
from mc_console.line.verbs import Call, Param, Verb
from mc_rules.core import limits
from mc_rules.core.business import Offer
from mc_rules.core.entities import Character, CustomMove, Named, Someone, Threat
from mc_rules.core.pack_format import Content, Move, by_id_or_name
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal, Unknown
from mc_rules.core.state import World
from mc_rules.core.story import Thing
from mc_rules.core.words import ambiguous, caseless, exactly, match, starting, unknown
from mc_rules.moves import rolling


class Lines:
    """What a game adds to the command line. The generic game's lines are the whole, working set."""

    carrying: str = ""
    """The verb that gives a threat something to carry, which is also the key that `dump` lists it under."""
    fields_of_play: tuple[str, ...] = ()
    """The parameters of a threat's `set` that record what happened at the table. No import resets them."""
    usual_for_monsters: Mapping[str, str] = {}
    """What play assumes for those keys of a threat's `set` that a monster's prep should give."""
    prep_titles: Sequence[titles.Title] = ()
    """The words that prep is written under, such as "love letter", with which a line may open."""
    _kept: tuple[Content, list[Verb]] | None = None

    def verbs(self, content: Content) -> list[Verb]:
        return []

    def kept_verbs(self, content: Content) -> list[Verb]:
        """Like `verbs`, but campaigns with the same content share the list."""
        if self._kept is None or self._kept[0] is not content:
            self._kept = content, self.verbs(content)
        return self._kept[1]

    def move_verb(self, move: Move, word: str) -> Verb:
        """The line that makes `move`, with `word` as its verb."""
        return Verb(word, _use, move.name, move.text, "", (), Character, "Moves", {"move": move})

    def on_rolls(self, content: Content) -> list[Param]:
        """What the line of any move with dice may also say, unless the move has its own use for the key."""
        return []

    def awaited(self, world: World, who: Someone) -> list[str]:
        """The verbs that the table is waiting to hear from someone, so that table talk can leave them out."""
        return []

    def leader_of(self, world: World, who: Named) -> Character | None:
        """Returns the PC who makes moves with these followers as their means."""
        return None

    def fields_in_prose(self, text: str) -> dict[str, str]:
        """Returns what an imported threat's text says in passing, by the keys of its `set`."""
        return {}

    def dump_character(self, world: World, who: Character) -> dict[str, Any]:
        return {}

    def dump_threat(self, world: World, who: Threat) -> dict[str, Any]:
        return {}


def _use(play: Play, who: Character, move: Move) -> None:
    rolling.use(play, rolling.begin(play, who, move, None))


def _refuse(play: Play, why: Refusal) -> None:
    raise why


_REFUSING = Verb("mistaken", _refuse, "", "", "", is_unmistakable=True)


class Grammar:
    def __init__(self, verbs: Sequence[Verb], lines: Lines, on_rolls: Sequence[Param] = ()) -> None:
        self.verbs, self.lines, self._on_rolls = list(verbs), lines, on_rolls
        self.openers: Index = indexed([verb for verb in verbs if not verb.subject])
        self._written: dict[str, str] = {}
        self._followers: dict[tuple[type[Named], int | None], tuple[Content, object, Index]] = {}
        """For each PC and each other kind: the content and moves that were indexed, and the index."""
        self._plain: dict[tuple[type, str], Verb] = {}
        self._moves: dict[str, tuple[Move, Verb]] = {}

    def move_verb(self, move: Move) -> Verb:
        if move.id not in self._moves or self._moves[move.id][0] != move:
            word = (
                self._word_of(move) if move.id.startswith("custom-") or move.basis == "homebrew" else move.id
            )
            verb = self.lines.move_verb(move, quote(word))
            if move.stat and self._on_rolls and any(param.kind is DICE for param in verb.params):
                more = (each for each in self._on_rolls if all(each.key != p.key for p in verb.params))
                verb = replace(verb, params=(*verb.params, *more))
            self._moves[move.id] = move, verb
        return self._moves[move.id][1]

    def _word_of(self, move: Move) -> str:
        """A verb would win over a move of the same name, which could then never be made."""
        word = move.name.replace(" ", "-").lower() if move.id.startswith("custom-") else move.id
        taken = [verb.word.split()[0] for verb in self.verbs if verb.subject]
        return f"{word}-move" if word in taken else word

    def plain_verbs(self, who: Named | None) -> list[Verb]:
        """The verbs that follow this name, or with none, that start a line. Moves are not among them."""
        if who is None:
            return [verb for verb in self.verbs if not verb.subject]
        return [verb for verb in self.verbs if verb.subject and isinstance(who, verb.subject)]

    def plain_verb(self, who: Named | None, word: str) -> Verb:
        """Returns one of `plain_verbs`. It is remembered, since a page of buttons asks many times."""
        key = type(who), word
        if key not in self._plain:
            self._plain[key] = next(verb for verb in self.plain_verbs(who) if verb.word == word)
        return self._plain[key]

    def move_verbs(self, world: World, who: Named) -> list[Verb]:
        if not isinstance(who, Character):
            return []
        moves = [*world.moves_of(who), *map(world.move, world.game.stats)]
        return [self.move_verb(move) for move in moves]

    def followers(self, world: World, who: Named) -> Index:
        """The verbs and moves that can follow a name, by their first word. The index is shared."""
        id_, own = (who.id, tuple(who.moves)) if isinstance(who, Character) else (None, ())
        key, moves = (type(who), id_), (own, world.state.all(CustomMove))
        last = self._followers.get(key)
        if not (last and last[0] is world.content and last[1] == moves):
            last = self._followers[key] = world.content, moves, self._indexed_for(world, who)
        return last[2]

    def _indexed_for(self, world: World, who: Named) -> Index:
        """A game's own verb wins over a move with the same word."""
        index = indexed(self.plain_verbs(who))
        own = set(map(caseless, index))
        for verb in self.move_verbs(world, who):
            for word in (verb.word.strip('"'), *verb.aliases):
                if caseless(word) not in own:
                    index.setdefault(word, [verb])
        return index

    def name(self, who: Named) -> str:
        """How a line refers to someone, safely in any place."""
        if who.name not in self._written:
            name = who.name.lower() if caseless(who.name.lower()) == caseless(who.name) else who.name
            special = bool(exactly(name, self._keywords) or NUMERIC.fullmatch(caseless(name)))
            self._written[who.name] = quote(name, always=special)
        return self._written[who.name]

    @cached_property
    def _first_words(self) -> set[str]:
        return {verb.word.split()[0] for verb in self.verbs}

    @cached_property
    def _keywords(self) -> set[str]:
        own = {param.key for verb in self.verbs for param in verb.params if param.form in ("flag", "after")}
        return {*self.openers, *own, *second_words(self.verbs), "next"}

    def head(self, world: World, tokens: Sequence[Token]) -> Head:
        """Reads the start of a line. A whole name beats a verb, and an abbreviation must be unique."""
        named = spelled_out(tokens, lambda: world.state.names, numbers=True, numbered=True)
        if tokens[0].bare in self.openers:
            who = self._named_like_a_verb(world, named)
        else:
            who = self.subject(world, named[0], named[1].text if len(named) > 1 else "")
        if who is None:
            verbs = match(tokens[0].text, self.openers, "a command")
            return narrow(None, tokens[0], unless_prose(tokens[0], verbs), tokens[1:])
        if len(named) == 1:
            raise Incomplete(f"What does {who.name} do? Tab lists the words.")
        index = self.followers(world, who)
        # `ama roll MOVE` and `ama MOVE` mean the same.
        is_rolling = named[1].bare in ("roll", "rolls") and len(named) > 2
        word, *rest = spelled_out(named[2:] if is_rolling else named[1:], lambda: index)
        if word.key and "set" in index:  # So do `ama set cool=2` and `ama cool=2`.
            head = Head(who, index["set"][0], [word, *rest], (InFull(word.start, word.start, "set "),))
        else:
            head = narrow(who, word, self._follower(world, who, word, index), rest)
        if head.verb.is_meant and not head.verb.is_meant(word.bare, head.rest, Scope(world, who)):
            raise Unknown(f"That reads as story, and not as: {head.verb.usage}", word.text)
        if is_rolling and not head.verb.fixed.get("move"):
            raise Unknown(f"“{word.text}” is not a move.")
        if exactly(named[0].text, who.every_name):
            return head
        return head._replace(in_full=(InFull.of(named[0], self.name(who)), *head.in_full))

    def _named_like_a_verb(self, world: World, tokens: Sequence[Token]) -> Named | None:
        """Finds whoever has the line's first words as their whole name, if something they can do follows."""
        found = called(world, tokens[0].text, Named, whole=True)
        if len(found) == 1 and len(tokens) > 1 and exactly(tokens[1].text, self.followers(world, found[0])):
            return found[0]
        return None

    def subject(self, world: World, first: Token, following: str = "") -> Named | None:
        """Who or what a line is about, or None where it starts with a command."""
        require_closed(first)
        word = f"{first.key}={first.text}" if first.key else first.text
        if first.bare in self.openers:
            return None
        whole = called(world, word, Named, whole=True)
        people = whole or (self._partly_called(world, word, following) if word.strip() else [])
        commands = [] if whole or not first.bare else starting(word, self.openers)
        candidates = [who.name for who in people] + commands
        if not candidates and exactly(word, [*(verb.word for verb in self.verbs), *world.content.moves]):
            raise Unknown(f"Say who first: NAME {word}")
        if not candidates:
            redirect(word, self.plain_verbs(None), "")
            raise unknown(word, [*world.state.names, *self.openers], "a name or a command")
        if len(candidates) > 1:
            raise ambiguous(word, candidates)
        return people[0] if people else None

    def _partly_called(self, world: World, word: str, following: str) -> list[Named]:
        """A place, front or clue competes for part of a name only if it can do what follows."""
        people, things = called(world, word, Someone), called(world, word, Thing)
        able = [each for each in things if following and starting(following, self.followers(world, each))]
        return [*people, *able] or [*things]

    def _follower(self, world: World, who: Named, token: Token, index: Index) -> list[Verb]:
        require_closed(token)
        word = token.key or token.text
        if not exactly(word, index):
            redirect(word, self.plain_verbs(who), f"{self.name(who)} ")
            # Another playbook's move takes its whole name, so that it never makes a short word ambiguous.
            offered = [
                offer.what for offer in world.all(Offer) if (offer.kind, offer.who) == ("move", who.id)
            ]
            every = world.content.moves.values()
            others = by_id_or_name(move for move in every if move.group != "follow-up" or move.id in offered)
            if found := exactly(word, others):
                if isinstance(who, Character):
                    return [self.move_verb(others[found[0]])]
                raise Refusal(f"Only PCs make moves, and {who.name} is not one.")
        return unless_prose(token, match(word, index, f"something that {who.name} can do"))

    def parse(self, world: World, line: str) -> Call:
        """Reads one strict statement, or raises `Refusal`.

        `line` has been through `clean`, and is not blank.
        """
        if len(line) > limits.LINE:
            raise Refusal(f"A line has at most {limits.LINE:,} characters, and this has {len(line):,}.")
        try:
            return self._parse(world, line)
        except Mistaken as mistake:
            # Table talk has a second try at a line that cannot be read, but not at one that a rule refuses.
            return Call(_REFUSING, {"why": mistake.in_line(line)}, line=line)

    def _parse(self, world: World, line: str) -> Call:
        line = as_a_note(world, line, self.openers, self.name)
        line = as_a_segment(world, line, self.name)
        line = as_a_longer_cast(world, line, self.name)
        untitled = titles.written_out(world, line, self.lines.prep_titles, self.name)
        has_a_title = untitled != line
        line = as_a_link(world, untitled, self.openers, self.name)
        who, verb, rest, in_full = self.head(world, tokenize(line))
        untidy = line
        while making.makes_a_name(verb) and (meant := making.tidied(world, verb, rest, line)) != line:
            line = meant
            who, verb, rest, in_full = self.head(world, tokenize(line))
        arguments = Arguments(verb, Scope(world, who), line, self._first_words, self.name)
        if verb.first_look:
            rest, warning = verb.first_look(rest, line, arguments.scope)
            if warning:
                arguments.warnings.append(warning)
        arguments.feed(rest)
        values = {**({"who": who} if who else {}), **verb.fixed, **arguments.finish()}
        full_line = written_out(line, [*in_full, *arguments.in_full])
        # Table talk would read the line without the keys that its title stands for, so it is not asked.
        is_settled = has_a_title and any(token.key for token in rest)
        loose = () if is_settled else making.as_typed(arguments.loose, rest, len(untidy) - len(line))
        return Call(verb, values, tuple(arguments.warnings), loose, full_line.strip())

    def compose(self, verb: Verb, who: Named | None, fields: Mapping[str, str]) -> str:
        """The line that a form issues, from its fields' text by parameter name."""
        written = [text for param in verb.params if (text := param.write(fields.get(param.name, "")))]
        if written[1:] and verb.params[0].kind.naming and written[1][0].isupper():
            written[0] = quote(fields[verb.params[0].name].strip(), always=True)  # Or the name would run on.
        return " ".join(filter(None, [self.name(who) if who else "", verb.word, *written]))
