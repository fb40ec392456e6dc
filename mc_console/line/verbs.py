"""A verb describes one kind of line. Parsing, completion, forms, menus and help all read it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from mc_console.line.kinds import TEXT, YES_NO, Kind, Scope
from mc_console.line.tokens import Token, quote
from mc_rules.core.entities import Named


@dataclass(frozen=True)
class Param:
    name: str
    """The rule's argument."""
    kind: Kind
    label: str
    """What a form calls it."""
    form: Literal["word", "key", "flag", "after", "rest", "raw"] = "word"
    """`4`, `count=3`, `far`, `by brunt`, all the words left over, or the rest of the line as typed."""
    key: str = ""
    required: bool = False
    many: bool = False
    alone: bool = False
    """For `key=value`: the value by itself will do."""
    current: Callable[[Scope], str] | None = None
    """Its value now, for a form to show."""
    default: Callable[[Scope], str] | None = None
    """What a form starts with."""
    offered: Callable[[Scope], bool] | None = None
    """Whether a form shows it. A typed line may always use it."""
    cues: tuple[str, ...] = ()
    """Where a verb takes two words from one list: what table talk says with the one that goes here."""
    has_sides: bool = False
    """For many people: whether `vs` parts them into sides."""

    @property
    def long(self) -> bool:
        """Whether a form gives it room for paragraphs."""
        return self.form == "raw" and self.kind is TEXT

    @property
    def usage(self) -> str:
        hint = self.kind.hint + ("…" if (self.many and not self.kind.literal) or self.kind.listed else "")
        text = {"key": f"{self.key}={hint}", "flag": self.key, "after": f"{self.key} {hint}"}.get(
            self.form, hint
        )
        return text if self.required else f"[{text}]"

    def write(self, text: str) -> str:
        """What a form's field adds to the line. Commas, or failing them spaces, part many values."""
        text = text.strip()
        if self.form == "flag":
            return self.key if text else ""
        if not text or self.form == "raw" or (self.kind.literal and self.form == "word"):
            return text
        if self.form == "key":
            return f"{self.key}={quote(text)}"
        return self._write_values(text)

    def _write_values(self, text: str) -> str:
        if self.kind.listed and self.kind.naming and "," in text:
            return ", ".join(quote(part.strip(), always=True) for part in text.split(",") if part.strip())
        values = [part.strip() for part in text.split(",") if part.strip()] if self.many else [text]
        plain = "," not in text and all(quote(each) == each for each in text.split())
        if self.many and plain and not self._looks_numeric(text.split()[0]):
            return text
        written = " ".join(quote(value, always=self._looks_numeric(value)) for value in values)
        return f"{self.key} {written}" if self.form == "after" else written

    def _looks_numeric(self, value: str) -> bool:
        return self.kind.hint != "OPTION" and value.lstrip("dD+-").isdecimal()


def word(name: str, kind: Kind, label: str, required: bool = True, **more: Any) -> Param:
    return Param(name, kind, label, required=required, **more)


def maybe(name: str, kind: Kind, label: str, **more: Any) -> Param:
    return Param(name, kind, label, **more)


def keyed(name: str, kind: Kind, label: str, key: str = "", **more: Any) -> Param:
    return Param(name, kind, label, "key", key or name.replace("_", "-"), **more)


def flag(name: str, label: str, key: str = "", **more: Any) -> Param:
    return Param(name, YES_NO, label, "flag", key or name, **more)


def after(key: str, name: str, kind: Kind, label: str, **more: Any) -> Param:
    return Param(name, kind, label, "after", key, **more)


def rest(name: str, kind: Kind, label: str, required: bool = False, raw: bool = False) -> Param:
    return Param(name, kind, label, "raw" if raw else "rest", required=required)


@dataclass(frozen=True)
class Verb:
    word: str
    """One word, or two: `session start`."""
    rule: Callable[..., Any]
    label: str
    """Its name in menus."""
    help: str
    example: str
    """A line that works in its game's demo, after any that lead up to it. The tests play every one."""
    params: tuple[Param, ...] = ()
    subject: type[Named] | None = None
    """Whose name comes first, passed to the rule as `who`."""
    group: str = "People"
    fixed: Mapping[str, Any] = field(default_factory=dict)
    offered: Callable[[Scope], bool] | None = None
    """Whether menus show it now. It can always be typed."""
    at_table: bool = False
    """The rule takes the `Table` and returns a `Reply`, and is no step of play."""
    preview: Callable[..., Any] | None = None
    """For a verb at the table: takes what its rule does, and returns a `Preview`. It touches no file."""
    replay: Callable[..., Any] | None = None
    """For a verb at the table that makes an entry: plays it again on a `Timeline`, for an amendment."""
    is_aside: bool = False
    """It can come in the middle of another line, so it does not change whom "he" or "she" means."""
    is_told: bool = False
    """Its text goes to players as it was typed."""
    is_unmistakable: bool = False
    """A line that fits it means nothing else, so if the rules refuse one, table talk has no second try."""
    aliases: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
    """Other words that an MC might try. Menus search them, and a line that uses one is told this verb."""
    first_look: Callable[[Sequence[Token], str, Scope], tuple[Sequence[Token], str]] | None = None
    """Regroups or refuses the words after the verb, given the whole line. It also returns any warning."""
    is_meant: Callable[[str, Sequence[Token], Scope], bool] | None = None
    """For a verb that stories use too: whether it is meant, given its word as typed and those after it."""
    phrases: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For a verb that is made from a pack: table talk's phrases, by the arguments that each supplies."""
    not_changed_by: tuple[str, ...] = ()
    """For a verb that takes a change: those of the usual words for one that mean another line with it."""

    @property
    def plain_help(self) -> str:
        """Without the backticks that the manual sets as code."""
        return self.help.replace("`", "")

    @property
    def takes_the_rest(self) -> bool:
        """Whether it ends in text that is kept as typed, and is never split into statements."""
        return any(param.form == "raw" for param in self.params)

    @property
    def takes_text(self) -> bool:
        """Whether it would accept any words at all, as a text or as a new name."""
        return any(param.form in ("rest", "raw") or param.kind.naming for param in self.params)

    @property
    def usage(self) -> str:
        return " ".join([*(["WHO"] if self.subject else []), self.word, *(p.usage for p in self.params)])


@dataclass(frozen=True)
class Call:
    """A line, understood."""

    verb: Verb
    arguments: dict[str, Any]
    warnings: tuple[str, ...] = ()
    """Doubts about how the line was read, for its entry."""
    loose: tuple[Token, ...] = ()
    """Words that were accepted only because any word would be."""
    line: str = ""
    """The line with every abbreviation written out, so that no later verb or name can change its meaning."""
