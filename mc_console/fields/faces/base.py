"""What the console must know of every type of field: how it is typed, shown, and asked for on a phone."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from inspect import getmembers
from typing import Any, ClassVar, Generic, TypeVar

from mc_console.line.kinds import Kind, Scope
from mc_console.line.verbs import Param, Verb, keyed
from mc_console.view.asking import forms
from mc_console.view.common.context import View
from mc_console.view.common.phone_parts import Player
from mc_console.view.common.questions import Answers, Field, Question
from mc_console.view.common.questions import Kind as QuestionKind
from mc_console.view.common.rows import Action, Fill, Row, Span, fit
from mc_console.view.common.sheets import Role, SheetEntry, SheetPart
from mc_rules.core.entities import Someone
from mc_rules.core.pack_format import Definition
from mc_rules.core.state import World
from mc_rules.core.words import listed, slug
from mc_rules.sheet import values
from mc_rules.sheet.field import Holder, SheetField

F = TypeVar("F", bound=SheetField)
Subject = type[Someone] | None
"""Whose name starts a field's line. A pool's line has none."""
Phrases = Mapping[str, tuple[str, ...]]
GROUP = "The sheet"
_LONGEST = 24


def cut(text: str) -> str:
    """Shortens a text to fit a cell or a button."""
    return fit(text, _LONGEST).strip()


def holder_in(scope: Scope) -> Holder:
    return scope.who if isinstance(scope.who, Someone) else scope.world.campaign


def line_about(view: View, who: Holder, words: str) -> str:
    return f"{view.name(who)} {words}" if isinstance(who, Someone) else words


def _verbs_of(view: View, who: Holder) -> list[Verb]:
    return view.table.grammar.plain_verbs(who if isinstance(who, Someone) else None)


class Face(ABC, Generic[F]):
    """A field as the console, the phones and the exports see it.

    A face names its type, as in `class MoodFace(Face[Mood], of=Mood)`. It must define `role` and the abstract
    methods. The rest have defaults that suit a field which holds a few words.
    """

    by_type: ClassVar[dict[type[SheetField], type["Face[Any]"]]] = {}

    role: ClassVar[Role]
    """Where it goes on a sheet."""
    is_at_a_glance: ClassVar[bool] = False
    """Whether the party pane shows it, unless its pack says otherwise."""
    is_chosen_at_first: ClassVar[bool] = False
    """Whether a new character's player is asked for it. Otherwise it fills in play."""
    is_in_forms: ClassVar[bool] = True
    """Whether `set` and a phone's form of several fields take it."""

    def __init__(self, field: F) -> None:
        self.field = field

    def __init_subclass__(cls, of: type[SheetField] | None = None) -> None:
        """Registers a face. One that lacks a part is refused, as soon as its module is imported."""
        super().__init_subclass__()
        if of is None:
            return
        missing = [name for name, member in getmembers(cls) if getattr(member, "__isabstractmethod__", False)]
        if not hasattr(cls, "role"):
            missing.append("role")
        if missing:
            raise TypeError(f"{cls.__name__} lacks {listed(missing)}.")
        Face.by_type[of] = cls

    @staticmethod
    def of(field: SheetField) -> "Face[Any]":
        return Face.by_type[type(field)](field)

    # Typing it.

    @abstractmethod
    def kind(self) -> Kind:
        """Returns how its value is read from a line."""

    @abstractmethod
    def verb(self, subject: Subject) -> Verb | None:
        """Returns the verb that has the field's id as its word. `own_verb` makes one."""

    @property
    def has_a_verb(self) -> bool:
        """A game's own Python has its own lines for whatever it keeps."""
        return not self.field.attribute or self.field.is_experience

    def own_verb(
        self,
        subject: Subject,
        rule: Callable[..., Any],
        label: str,
        help_: str,
        params: Sequence[Param],
        phrases: Phrases | None = None,
    ) -> Verb:
        """Makes the field's verb. In table talk's `phrases`, `@` stands for each of the field's names."""
        field = self.field
        names = dict.fromkeys(slug(name).replace("-", " ") for name in (field.id, field.name[:40]))
        said = {
            meaning: tuple(text.replace("@", name) for name in names if name for text in texts)
            for meaning, texts in (phrases or {}).items()
        }
        return Verb(
            field.id, rule, label, f"{help_} {field.text}".strip(), "", tuple(params), subject, GROUP,
            fixed={"field": field}, offered=self.is_theirs, phrases=said,
        )  # fmt: skip

    @property
    def called(self) -> str:
        """Its name within the label or the help of a verb."""
        return self.field.label[:40]

    def is_theirs(self, scope: Scope) -> bool:
        return self.field.id in values.fields_of(scope.world, holder_in(scope))

    def as_typed(self, scope: Scope) -> str:
        """Returns its present value as a form shows it."""
        return self.field.shown(scope.world, holder_in(scope))

    def params(self, is_new: bool) -> list[Param]:
        """Returns its parameters of `set`, or for a sheet that `is_new`, of `pc` and `npc`."""
        return [self.param(self.field.id, self.kind(), self.field.name[:40], self.as_typed, is_new)]

    def param(self, key: str, kind: Kind, label: str, now: Callable[[Scope], str], is_new: bool) -> Param:
        if not is_new:
            return keyed(key, kind, label, key, offered=self.is_theirs, current=now)
        # A form for someone new cannot know their playbook yet, and leaves experience for later.
        is_asked = not (self.field.playbooks or self.field.is_experience)
        return keyed(key, kind, label, key, offered=lambda scope: is_asked)

    # Describing it.

    @abstractmethod
    def entries(self, world: World, who: Holder) -> list[SheetEntry]:
        """Returns what a sheet says of it."""

    def part(self, world: World, who: Holder) -> SheetPart:
        return SheetPart(self.role, entries=tuple(self.entries(world, who)), field=self.field.id)

    @property
    def is_in_party(self) -> bool:
        if self.field.party is not None:
            return self.field.party
        return self.is_at_a_glance and not self.field.attribute

    def cells(self, world: World, who: Holder) -> list[Span]:
        """Returns what the party pane says of it."""
        text = self.field.shown(world, who)
        return [Span(f"{cut(self.field.name)}: {cut(text)}")] if text else []

    def is_blank(self, world: World, who: Holder) -> bool:
        """Says whether there is nothing in it for another player's phone to show."""
        return not self.field.shown(world, who)

    def changes(self, before: object, after: object) -> Iterator[tuple[str, object]]:
        """Yields the recap's words for a change to its stored value, each with a key for their topic."""
        return iter(())

    def standing(self, world: World, who: Holder) -> str:
        """Returns the words on which a recap leaves it, to follow a name. Most fields have none."""
        return ""

    def reference(self, world: World) -> list[tuple[str, Definition]]:
        """Returns its entries in the move reference, each with a word for what it is."""
        return [("field", self.field)] if self.field.text and not self.field.attribute else []

    # Changing it on the console.

    @abstractmethod
    def rows(self, view: View, who: Holder) -> list[Row]:
        """Returns its rows on the console, each of which is one key from a change."""

    def setter(self, view: View, who: Holder) -> str:
        """Returns the start of the line that sets any of their fields."""
        return f"{view.name(who)} set" if isinstance(who, Someone) else "pool"

    def head(self, view: View, who: Holder) -> str | None:
        """Returns the start of a line that uses its own verb, or None if another verb has that word."""
        field = self.field
        verbs = [verb for verb in _verbs_of(view, who) if verb.word == field.id]
        is_own = any(field.attribute or verb.fixed.get("field") for verb in verbs)
        return line_about(view, who, field.id) if is_own else None

    def edit(self, view: View, who: Holder) -> Fill:
        """Returns the action that opens a form for this field alone."""
        params = (
            param for verb in _verbs_of(view, who) if verb.word in ("set", "pool") for param in verb.params
        )
        own = tuple(param.name for param in params if param.key in self.field.sheet_keys)
        return Fill(self.setter(view, who), only=own)

    def ways_to_answer(self, view: View, who: Holder, marks: bool) -> list[tuple[str, Action]]:
        """Returns the answers to Waiting's question of what to mark in it, or else to clear."""
        return []

    # Asking for it on a phone.

    @abstractmethod
    def inputs(self, player: Player) -> list[Field]:
        """Returns the inputs of a phone's form for it."""

    def lines(self, player: Player, answers: Answers) -> list[str]:
        """Returns the statements that the answers to its inputs mean."""
        value = answers.values.get(self.field.id)
        if value == self.inputs(player)[0].value:
            return []
        return [player.line("set", forms.keyed(self.field.id, "none" if value is None else value))]

    def has_its_verb(self, player: Player) -> bool:
        """Says whether its own verb works. A field whose id was already a verb has only `set`."""
        verb = forms.verb_of(player, self.field.id)
        return bool(verb and verb.fixed.get("field"))

    def taps(self, player: Player) -> list[Question | None]:
        """Returns what a tap on each of its entries opens."""
        return [form_of(player, f"field:{self.field.id}", self.field.name, [self])]

    def buttons(self, player: Player) -> list[Question]:
        """Returns the forms that a phone offers under it."""
        return []

    def own_form(self, player: Player, id_: str, kind: QuestionKind) -> Question | None:
        """Returns its form, if it has one to itself because it is not `is_in_forms`."""
        return None

    def question_to_answer(self, player: Player, id_: str, text: str, marks: bool) -> Question | None:
        """Returns a phone's question of what to mark in it, or else to clear."""
        return None


def form_of(
    player: Player, id_: str, title: str, faces: Sequence[Face[Any]], kind: QuestionKind = "sheet"
) -> Question:
    """Makes one question of several fields."""
    inputs = tuple(each for face in faces for each in face.inputs(player))

    def lines(answers: Answers) -> list[str]:
        return [line for face in faces for line in face.lines(player, answers)]

    # A count that the MC has changed meanwhile must not be put back by an answer that was already sent.
    counts = [str(each.value) for each in inputs if each.type == "number" and kind != "creation"]
    return Question(id_, kind, title, inputs, lines, button="Save", stamp=" ".join(counts))
