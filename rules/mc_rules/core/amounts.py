"""Amounts that are worked out, such as `level + 7`, `d8 - target.level` or `modifier(strength)`.

This module knows the arithmetic, and a `Source` says what the names are worth. Nothing is ever executed:
Python's parser gives the tree, and only the nodes that are listed here mean anything.
"""

import ast
import operator
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Annotated, NamedTuple, Protocol

from pydantic import PlainValidator
from pydantic_core import PydanticCustomError

from mc_rules.core import limits
from mc_rules.core.dice import Formula, read_formula
from mc_rules.core.refusals import Refusal
from mc_rules.core.terms import Term
from mc_rules.core.words import caseless, clean

_LONGEST = 200
# A hyphen between two letters is part of a name, as in `hit-points`. Before a digit it is a minus.
_WORD = re.compile(r"(?P<dice>\d*d\d+(?:k[hl]?\d?)?)(?![\w.])|(?P<number>\d+)|[^\W\d]\w*(?:[-.][^\W\d]\w*)*")
_SIGNS = re.compile(r"[-+*/(),\s]*")
_OPERATORS: dict[type[ast.operator], Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.floordiv,
}
_FUNCTIONS = {"min": min, "max": max}
_HOW = "Write numbers, dice and fields, joined by + - * / and brackets, as in: level + 7."


class BadAmount(Refusal):
    """A text that is no amount. The message says why."""


class Source(Protocol):
    """Whatever an amount's names and dice are worth."""

    def value(self, name: str) -> int: ...

    def look_up(self, table: str, number: int) -> int: ...

    def throw(self, dice: Formula) -> int: ...


class Sum(NamedTuple):
    """An amount, parsed. In its tree, each word of the text is the name `_0`, `_1` and so on."""

    tree: ast.expr
    words: tuple[str, ...]

    def _word(self, node: ast.expr) -> str:
        assert isinstance(node, ast.Name)
        return self.words[int(node.id.removeprefix("_"))]

    def _called(self) -> list[ast.expr]:
        return [node.func for node in ast.walk(self.tree) if isinstance(node, ast.Call)]

    def _operands(self) -> list[str]:
        called = self._called()
        return [
            self._word(node)
            for node in ast.walk(self.tree)
            if isinstance(node, ast.Name) and node not in called
        ]

    @property
    def names(self) -> list[str]:
        """The fields and stats that it reads."""
        return [word for word in self._operands() if not (word.isdecimal() or read_formula(word))]

    @property
    def has_dice(self) -> bool:
        return any(map(read_formula, self._operands()))

    @property
    def lookups(self) -> list[str]:
        """The look-up tables that it reads."""
        return [word for word in map(self._word, self._called()) if word not in _FUNCTIONS]

    def faults(self) -> Iterator[str]:
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Call):
                yield from self._faults_of_call(node)
            elif isinstance(node, ast.BinOp) and type(node.op) in _OPERATORS:
                if isinstance(node.op, ast.Div) and self._text(node.right).strip("0") == "":
                    yield "it divides by 0."
            elif not isinstance(node, ast.Name | ast.UnaryOp | ast.operator | ast.unaryop | ast.Load):
                yield _HOW

    def _faults_of_call(self, call: ast.Call) -> Iterator[str]:
        name = self._word(call.func) if isinstance(call.func, ast.Name) else ""
        if not name or name.isdecimal() or read_formula(name) or call.keywords:
            yield "put a sign before the bracket, as in: 2 * (level + 1)."
        elif name in _FUNCTIONS and len(call.args) < 2:
            yield f"{name} takes two amounts or more, as in: {name}(level, 3)."
        elif name not in _FUNCTIONS and len(call.args) != 1:
            yield f"a look-up takes one amount, as in: {name}(level)."

    def _text(self, node: ast.expr) -> str:
        return re.sub(r"_(\d+)", lambda place: self.words[int(place[1])], ast.unparse(node))

    def _value(self, node: ast.expr, source: Source) -> int:
        if isinstance(node, ast.UnaryOp):
            value = self._value(node.operand, source)
            return -value if isinstance(node.op, ast.USub) else value
        if isinstance(node, ast.BinOp):
            left, right = self._value(node.left, source), self._value(node.right, source)
            # A field may hold 0, and drawing a sheet must never fail because it does.
            return 0 if isinstance(node.op, ast.Div) and not right else _OPERATORS[type(node.op)](left, right)
        if isinstance(node, ast.Call):
            name, numbers = self._word(node.func), [self._value(each, source) for each in node.args]
            return _FUNCTIONS[name](numbers) if name in _FUNCTIONS else source.look_up(name, numbers[0])
        word = self._word(node)
        if word.isdecimal():
            return int(word)
        dice = read_formula(word)
        return source.throw(dice) if dice else source.value(word)

    def _terms(self, node: ast.expr, sign: int, source: Source) -> Iterator[Term]:
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub):
            yield from self._terms(node.left, sign, source)
            yield from self._terms(node.right, sign if isinstance(node.op, ast.Add) else -sign, source)
        elif isinstance(node, ast.UnaryOp):
            yield from self._terms(node.operand, -sign if isinstance(node.op, ast.USub) else sign, source)
        else:
            text = self._text(node)
            yield Term(sign * within_limit(self._value(node, source)), "" if text.isdecimal() else text)

    def terms(self, source: Source) -> list[Term]:
        """Works it out, as one term for each part that is added or taken away.

        A plain number has no label.
        """
        return list(self._terms(self.tree, 1, source))


def within_limit(number: int) -> int:
    return max(-limits.NUMBER, min(number, limits.NUMBER))


@lru_cache(maxsize=1024)
def parse(text: str) -> Sum:
    """Reads an amount, or raises `BadAmount`.

    Whether its names exist is checked with the rest of its pack.
    """
    if len(text) > _LONGEST:
        raise BadAmount(f"an amount has at most {_LONGEST} characters.")
    text, words = caseless(text).replace("×", "*"), list[str]()

    def set_aside(word: re.Match[str]) -> str:
        """Gives Python a plain name, since a field may be called `class` or `hit-points`."""
        if word["dice"] and not read_formula(word[0]):
            raise BadAmount(f"“{word[0]}” is too many dice, or dice of too many sides or too few.")
        words.append(word[0])
        return f" _{len(words) - 1} "

    source = _WORD.sub(set_aside, text).strip()
    if not _SIGNS.fullmatch(signs := _WORD.sub("", text)):
        raise BadAmount(f"“{_SIGNS.sub('', signs)[0]}” has no meaning in an amount. {_HOW}")
    try:
        found = Sum(ast.parse(source, mode="eval").body, tuple(words))
    except (SyntaxError, MemoryError) as error:
        problem = (
            "its brackets do not match" if text.count("(") != text.count(")") else "something is missing"
        )
        raise BadAmount(f"{problem}. {_HOW}") from error
    if fault := next(found.faults(), ""):
        raise BadAmount(fault)
    return found


def is_plain(text: str) -> bool:
    """Says whether a text is only a number in quotes."""
    return bool(re.fullmatch(r"\s*[-+]?[0-9]{1,9}\s*", text))


def read(given: object) -> int | str:
    """Checks an amount from a pack. Returns a plain number, or else the text to be worked out."""
    most = limits.NUMBER
    if isinstance(given, str) and is_plain(given):
        given = int(given)
    if type(given) is int and abs(given) <= most:
        return given
    if not isinstance(given, str):
        problem = f"{str(given)[:40]} is not a whole number from -{most} to {most}, or an amount in quotes."
        raise PydanticCustomError("amount", "{problem}", {"problem": problem})
    try:
        parse(text := clean(given).strip())
    except BadAmount as bad:
        problem = f"“{given[:40]}” is not an amount: {bad}"
        raise PydanticCustomError("amount", "{problem}", {"problem": problem}) from bad
    return text


Worked = Annotated[int | str, PlainValidator(read, json_schema_input_type=int | str)]
"""A key of a pack that holds a number, or an amount to be worked out."""
