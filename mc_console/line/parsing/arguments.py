"""Matching the words after a verb to its parameters."""

import re
from collections.abc import Callable, Collection, Sequence
from itertools import zip_longest
from typing import Any

from mc_console.line.kinds import DICE, Kind, Scope, called
from mc_console.line.parsing.everyday import PARTICLES, ends_a_name, word_list
from mc_console.line.parsing.lists import read_list
from mc_console.line.parsing.subjects import about_someone
from mc_console.line.tokens import InFull, Token, quote, spelled_out
from mc_console.line.verbs import Param, Verb
from mc_rules.core.entities import Named
from mc_rules.core.pack_format import Move
from mc_rules.core.refusals import Refusal, Unknown
from mc_rules.core.words import exactly, match, nearest, starting

_AFTER_AN_ARTICLE = re.compile(r"\s+(?:[^\W\d]|\d+(?!\d|\s+\d))")


class Unclear(Refusal):
    """A line that may mean something other than it says."""


class Incomplete(Unclear):
    """A line that is right so far, but stops short."""


class Mistaken(Refusal):
    """A line that is plainly a command, though a wrong one, so that table talk must make nothing of it."""

    def in_line(self, line: str) -> Refusal:
        """Returns the refusal to give, once the whole line is known."""
        return Refusal(str(self))


def require_closed(token: Token) -> None:
    if not token.closed:
        raise Incomplete('A quote is still open. Close it, as in "Old Tam".')


class Arguments:
    def __init__(
        self,
        verb: Verb,
        scope: Scope,
        line: str,
        commands: Collection[str] = (),
        written: Callable[[Named], str] = lambda who: quote(who.name),
    ) -> None:
        """`written` says how a line refers to someone."""
        self._written = written
        self.verb, self.scope, self.line = verb, scope, line
        self._commands = commands
        """The words that could begin another statement, and so are not taken for a thing in a list."""
        self.values: dict[str, list[Any]] = {}
        self.awaited: Param | None = None
        """The parameter whose keyword, such as `by`, came last."""
        self.warnings: list[str] = []
        self.loose: list[Token] = []
        """Words that were accepted only because any word would be. Table talk may know better."""
        self.in_full: list[InFull] = []
        self._left_over: list[Token] = []

    def of_form(self, *forms: str) -> list[Param]:
        return [param for param in self.verb.params if param.form in forms]

    def unfilled(self, *forms: str) -> list[Param]:
        return [param for param in self.of_form(*forms) if param.many or param.name not in self.values]

    def feed(self, tokens: Sequence[Token]) -> None:
        left = list(tokens)
        while left:
            raw = self.of_form("raw")
            if raw and not self.unfilled("word"):
                self.values[raw[0].name] = [raw[0].kind.read(self.line[left[0].start :].rstrip(), self.scope)]
                return
            if taken := self._take_list(left):
                left = left[taken:]
                continue
            has_dice = any(param.kind is DICE for param in self.verb.params)
            token, *left = self._new_name(spelled_out(left, self._names, numbers=not has_dice))
            token, *left = self._with_its_subject([token, *left])
            self._take(self._with_key(token))

    def _take_list(self, tokens: Sequence[Token]) -> int:
        """How many tokens were read as a list of things."""
        param = next(iter(self.unfilled("word")), None)
        if self.awaited or param is None or not param.kind.listed:
            return 0
        known = [each.word for each in param.kind.suggest(self.scope)]
        keywords = [each.key for each in self.of_form("flag", "after")]
        names, taken = read_list(tokens, self.line, known, keywords, self._is_statement) or ([], 0)
        if names:
            self.values[param.name] = [param.kind.read(name, self.scope) for name in names]
            for token in tokens[:taken]:
                self._note_if_loose(token, param)
        return taken

    def _with_its_subject(self, tokens: list[Token]) -> list[Token]:
        """Makes the one word `protect:ama` of `protect=ama` or `protect ama`, where an option is due."""
        param = self.awaited or next(iter(self.unfilled("word")), None)
        if param is None or param.kind.takes != "option":
            return tokens
        keys = [each.key for each in self.of_form("key", "flag", "after")]
        found = about_someone(tokens, self.scope.world, param.kind.suggest(self.scope), keys)
        if found is None:
            return tokens
        option, who, length = found
        joined = tokens[0]._replace(text=f"{option}:{who.name}", key="", end=tokens[length - 1].end)
        self.in_full.append(InFull.of(joined, f"{option}:{self._written(who)}"))
        return [joined, *tokens[length:]]

    def _is_statement(self, words: Sequence[str]) -> bool:
        named = any(called(self.scope.world, word, whole=True) for word in words)
        counted = any(word[0] in "+-=" or word[0].isdecimal() for word in words)
        return named or counted or words[0].lower() in self._commands

    def _names(self) -> list[str]:
        params = [self.awaited] if self.awaited else self.unfilled("word")
        listing = [param.kind for param in params if not param.kind.literal and param.kind.takes != "person"]
        people = self.scope.world.state.names if any(p.kind.takes == "person" for p in params) else ()
        return [*people, *(each.word for kind in listing for each in kind.suggest(self.scope))]

    def _length_of_name(self, tokens: list[Token], later: list[Param]) -> int:
        """Counts the words of a new name. `later` are the parameters that may take the words after it."""
        length = 1
        while length < len(tokens) and not self._ends_the_name(tokens[length - 1]):
            at = length
            while at + 1 < len(tokens) and tokens[at].bare in PARTICLES and tokens[at].text.islower():
                at += 1
            if not self._could_be_in_name(tokens[at], later):
                break
            takes_any_words = any(each.many and each.form == "word" for each in later)
            if takes_any_words and self._begins_a_trade(tokens[at]):
                break
            length = at + 1
        while tokens[length - 1].quoted:  # A nickname in quotes stands inside a name, never at its end.
            length -= 1
        return length

    def _begins_a_trade(self, token: Token) -> bool:
        """Whether a capitalised word says what someone is, as in `pc Jo Doctor` and `pc Jo FBI agent`."""
        if self._ends_the_name(token):
            return False
        is_initials = re.fullmatch(r"(?![IVX]+$)[A-Z]{2,4}", token.text) and not self.line.isupper()
        return bool(is_initials) or token.bare in word_list("trades")

    def _new_name(self, tokens: list[Token]) -> list[Token]:
        """With the words of a new name made one: all if all are capitalised, or those before a , or :."""
        if self.awaited or len(tokens) < 2 or not self.unfilled("word"):
            return tokens
        param, *later = self.unfilled("word")
        if (
            not param.kind.naming
            or param.many
            or tokens[0].quoted
            or not self._could_be_in_name(tokens[0], ())
        ):
            return tokens
        length = self._length_of_name(tokens, later)
        if length == 1:
            return tokens
        last, following = tokens[length - 1], tokens[length : length + 1]
        name = self.line[tokens[0].start : last.end].rstrip(",:")
        # A description may open with a capital. The playbook after a PC's name hardly does.
        has_no_description = bool(later) and not (self.verb.subject or self.of_form("rest"))
        if (
            self._ends_the_name(last)
            or has_no_description
            or not following
            or following[0].quoted
            or self._is_no_prose(following[0], later)
            or ends_a_name(tokens[0].bare, last.bare, following[0].bare)
        ):
            return [tokens[0]._replace(text=name, end=last.end), *tokens[length:]]
        self.warnings.append(
            f"The name is “{tokens[0].text}”. If it is longer, put it in quotes: {quote(name)}"
        )
        return tokens

    def _ends_the_name(self, token: Token) -> bool:
        return self.line[token.end - 1] in ",:"

    def _could_be_in_name(self, token: Token, later: Sequence[Param]) -> bool:
        return token.text[:1].isupper() and not self._is_no_prose(token, later)

    def _is_no_prose(self, token: Token, later: Sequence[Param]) -> bool:
        """Whether a word has a place of its own in the line: a key, a flag, a change or a listed word."""
        marks = [param.key for param in self.of_form("flag", "after")]
        if token.key or token.bare in marks or re.fullmatch(r"\w*[+=-][0-9]+", token.bare):
            return True
        listing = [*later, *(param for param in self.of_form("key") if param.alone)]
        return any(exactly(token.text, (s.word for s in p.kind.suggest(self.scope))) for p in listing)

    def _with_key(self, token: Token) -> Token:
        """Supplies the key of a value that can do without one, and reads the sheets' form `STAT+1`."""
        if self.awaited or self._left_over or any(param.required for param in self.unfilled("word")):
            return token
        for param in self.unfilled("key"):
            if param.alone and param.kind.literal and param.kind.fits(token):
                return token._replace(key=param.key)
            if param.alone and token.bare in (each.word for each in param.kind.suggest(self.scope)):
                return token._replace(key=param.key)
            if not self.verb.subject and (
                signed := re.fullmatch(rf"{re.escape(param.key)}([+-][0-9]+)", token.bare)
            ):
                return token._replace(key=param.key, text=signed[1])
        return token

    def _take(self, token: Token) -> None:
        keys = {param.key: param for param in self.of_form("key")}
        marks = {param.key: param for param in self.of_form("flag", "after")}
        if self.awaited:
            param, self.awaited = self.awaited, None
            self._store(param, token)
        elif token.key and keys and (token.key in keys or not self._left_over):
            self._store(self._keyed(token.key, keys), token)
        elif token.bare in marks and (marks[token.bare].many or not self._left_over):
            self._mark(marks[token.bare])
        elif not token.key and (fitting := [p for p in self.unfilled("word") if p.kind.fits(token)]):
            self._place(token, fitting, marks)
        else:
            self._take_unplaced(token, keys, marks)

    def _take_unplaced(self, token: Token, keys: dict[str, Param], marks: dict[str, Param]) -> None:
        """Takes a word that no parameter claims: into a list that is open, the free text, or a flag."""
        if listing := [each for each in marks.values() if each.many and each.name in self.values]:
            if token.bare not in ("and", "&"):  # As in `to ama and rue`.
                self._store(listing[0], token)
        elif spare := self.of_form("rest"):
            self._left_over.append(token)
            self._note_if_loose(token, spare[0])
        elif token.bare and len(cut := starting(token.bare, marks)) == 1 and token.bare.strip("+-"):
            self._mark_cut_short(token, marks[cut[0]])
        else:
            raise self._stray(token, [*marks, *(f"{key}=" for key in keys)])

    def _keyed(self, key: str, keys: dict[str, Param]) -> Param:
        """A sheet shows a stat or a field by its label, which need not be like its key."""
        labelled = [param for param in keys.values() if exactly(key, [param.label])]
        if len(labelled) == 1 and not starting(key, keys):
            return labelled[0]
        return match(key, keys, f"something that “{self.verb.word}” takes")

    def _place(self, token: Token, fitting: list[Param], marks: dict[str, Param]) -> None:
        """The first parameter that can read the word has it. Failing all, it may be a flag cut short."""
        first: Unknown | None = None
        for param in fitting:
            try:
                self._store(param, token)
                return
            except Unknown as unknown:
                first = first or unknown
                if param.required and param.name not in self.values:
                    break
        if token.bare.strip("+-") and len(cut := starting(token.bare, marks)) == 1:
            self._mark_cut_short(token, marks[cut[0]])
            return
        raise first or self._stray(token, [])

    def _mark_cut_short(self, token: Token, param: Param) -> None:
        self.in_full.append(InFull.of(token, param.key))
        self._mark(param)

    def _mark(self, param: Param) -> None:
        if param.form == "after":
            self.awaited = param
        else:
            self.values[param.name] = [True]

    def _store(self, param: Param, token: Token) -> None:
        require_closed(token)
        if token.key and param.form != "key":  # Only the value would be read, and its key would be lost.
            raise self._stray(token, [])
        if param.name in self.values and not param.many:
            raise Refusal(f"{param.key or param.label} is given twice.")
        if token.key and not (token.text or token.quoted):
            raise Incomplete(f"{param.key}= needs a value: {param.usage.strip('[]')}.")
        in_one = param.many and param.form == "key"
        texts = [part.strip() for part in token.text.split(",") if part.strip()] if in_one else [token.text]
        read = [param.kind.read(text, self.scope) for text in texts]
        self.values.setdefault(param.name, []).extend(read)
        if len(read) == 1:
            self._note_if_abbreviated(token, param, read[0])
        if param.form == "word":
            self._note_if_loose(token, param)

    def _note_if_abbreviated(self, token: Token, param: Param, value: object) -> None:
        typed = self.line[token.start : token.end]
        if token.text not in typed:
            return  # A verb's first look has regrouped it.
        whole = self._whole_word(token.text, param.kind, value)
        has_key = token.key and typed.lower().startswith(f"{token.key}=")
        if has_key and (whole or token.key != param.key):
            whole = whole or typed.partition("=")[2].removesuffix(",")
            self.in_full.append(InFull.of(token, f"{param.key}={whole}"))
        elif whole and not token.key:
            self.in_full.append(InFull.of(token, whole))

    def _whole_word(self, text: str, kind: Kind, value: object) -> str:
        """Returns the name or listed word that a text is short for, or nothing if it is no abbreviation."""
        if kind.literal or kind.naming:
            return ""
        if isinstance(value, Named):
            return "" if exactly(text, value.every_name) else self._written(value)
        words = [each.word for each in kind.suggest(self.scope)] if kind.takes == "word" else []
        begun = [] if exactly(text, words) else starting(text, words)
        return quote(begun[0]) if len(begun) == 1 and kind.read(begun[0], self.scope) == value else ""

    def _note_if_loose(self, token: Token, param: Param) -> None:
        prose = param.form == "rest" or param.kind.naming
        if prose and token.bare and (not token.text[0].isupper() or self.line.isupper()):
            listed = exactly(token.text, (each.word for each in param.kind.suggest(self.scope)))
            self.loose += [] if listed and token.text[0] not in "+-" else [token]
        elif param.kind.takes in ("person", "option") and token.bare in ("a", "an", "and"):
            # An article stands before a word or one total. Anywhere else it is a name cut short.
            could_be_prose = token.bare == "and" or _AFTER_AN_ARTICLE.match(self.line, token.end)
            self.loose += [token] if could_be_prose else []

    def _example(self) -> str:
        """It shows what the usage's capitals and brackets stand for."""
        last = self.verb.example.rpartition("\n")[2]
        return f" · For example: {last}" if last else ""

    def _stray(self, token: Token, known: list[str]) -> Refusal:
        typed = self.line[token.start : token.end][:60]
        move = self.verb.fixed.get("move")
        if isinstance(move, Move) and not move.stat and DICE.fits(token):
            return Unknown(f"{move.name} has no roll, so it takes no dice.")
        near = nearest(typed, known, cutoff=60)
        return Unknown(f"“{typed}” does not fit here.", typed, near, f"The line is: {self.verb.usage}")

    def _left_over_as_typed(self) -> str:
        """With the spaces between the words as they were, except where a key stood between them."""
        text = ""
        for token, following in zip_longest(self._left_over, self._left_over[1:]):
            gap = self.line[token.end : following.start] if following else ""
            text += self.line[token.start : token.end] + (" " if gap.strip() else gap)
        is_before_a_key = bool(self.line[self._left_over[-1].end :].strip())
        return text.removesuffix(",") if is_before_a_key else text

    def finish(self) -> dict[str, Any]:
        if self._left_over:
            spare, only = self.of_form("rest")[0], self._left_over[0]
            typed = re.sub(" +", " ", self._left_over_as_typed())
            if spare.kind.verbatim:
                typed = spare.kind.verbatim(self._left_over_as_typed())
            if self.line[self._left_over[-1].end :].strip():  # As in `the priestess, armor=0`.
                typed = typed.removesuffix(",")
            whole = len(self._left_over) == 1 and only.quoted and only.closed and not only.key
            self.values[spare.name] = [spare.kind.read(only.text if whole else typed, self.scope)]
        missing = [p for p in self.verb.params if p.required and p.name not in self.values]
        if param := self.awaited or next(iter(missing), None):
            raise Incomplete(f"{param.label} is missing: {self.verb.usage}{self._example()}")
        params = {param.name: param for param in self.verb.params}
        return {
            n: params[n].kind.gather(v) if params[n].many or params[n].kind.listed else v[0]
            for n, v in self.values.items()
        }
