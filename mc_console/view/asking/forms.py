"""A verb as a question: its parameters become fields, and the answers become its line."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from mc_console.line.kinds import COUNT, NAME, PC, TEXT, YES_NO
from mc_console.line.tokens import quote
from mc_console.line.verbs import Param, Verb
from mc_console.view.common.phone_parts import Player
from mc_console.view.common.questions import Alternative, Answers, Field, Kind, Question, Value
from mc_rules.core import limits
from mc_rules.core.state import World
from mc_rules.sheet import values as sheet_values

LONGEST_TEXT = 500
_ANYONE = ("WHO", PC.hint)


def quoted(text: str) -> str:
    """Writes a player's text as one value of a line, whatever it holds."""
    return quote(text, always=True)


def suggesting(words: Iterable[str]) -> tuple[Alternative, ...]:
    return tuple(Alternative(word, word) for word in words)


def text_field(id_: str, label: str, value: str = "", required: bool = False, note: str = "") -> Field:
    return Field(id_, "text", label, (), value, required, max(LONGEST_TEXT, len(value)), note)


def name_field(names: Iterable[str] = (), value: str = "") -> Field:
    return Field("name", "text", "Name", suggesting(names), value, 1, limits.NAME)


def creation_step(
    title: str, fields: Sequence[Field], lines: Callable[[Answers], Sequence[str]], done: bool, text: str = ""
) -> Question:
    id_ = f"create:{title.lower()}"
    return Question(id_, "creation", title, tuple(fields), lines, text, "Save", done=done)


def has_enough(lists: Iterable[Field]) -> bool:
    return all(len(field.value) >= field.least for field in lists if isinstance(field.value, tuple))


def name_of(world: World, word: str) -> str:
    """Returns the name of the stat, field, condition or move that has this id, or else the word itself."""
    declared = sheet_values.declared(world)
    fields = {field.id: field for field in declared.every_field}
    for known in (fields, declared.conditions, world.content.moves):
        if word in known and word not in world.game.stats:
            return known[word].name
    return world.game.stat_name(word)


def _alternatives(player: Player, param: Param) -> tuple[Alternative, ...]:
    """Lists what a parameter suggests. A player reads each by its name, and never by its id."""
    # What a text suggests are the table's own words, such as the names of gear.
    are_ids = param.kind.takes != "text"
    found: dict[str, Alternative] = {}
    for each in player.of_scope(param.kind.suggest):
        label = name_of(player.world, each.word) if are_ids else each.word
        found.setdefault(label, Alternative(each.word, label, each.note))
    return tuple(found.values())


def _number_field(param: Param, start: str) -> Field:
    lowest = 0 if param.kind.read is COUNT.read else -limits.NUMBER
    number = None
    if start.lstrip("-").isdecimal():
        number = int(start)
    elif param.required or param.kind.takes == "change":
        number = 1
    return Field(param.name, "number", param.label, (), number, lowest, limits.NUMBER)


def _listing_field(param: Param, start: str, listed: tuple[Alternative, ...]) -> Field | None:
    """Returns the input for a text, or for a choice among the words that a parameter suggests."""
    kind, least = param.kind, 1 if param.required else 0
    if kind.takes == "text" and (kind.naming or kind.hint == TEXT.hint):
        most = limits.NAME if kind.read is NAME.read else LONGEST_TEXT
        return Field(param.name, "text", param.label, listed, start, least, most)
    if not listed:
        return None
    if param.many and kind.takes == "word":
        return Field(param.name, "some", param.label, listed, (), least, len(listed))
    return Field(param.name, "one", param.label, listed, start or None, least)


def field_of(player: Player, param: Param) -> Field | None:
    """Returns a parameter as an input, or None where the player has nothing to give it just now."""
    if param.offered and not player.of_scope(param.offered):
        return None
    kind, source = param.kind, param.default or param.current
    start = player.of_scope(source) if source else ""
    if kind is YES_NO:
        return Field(param.name, "switch", param.label, value=start == "yes")
    if kind.takes == "person" and kind.hint in _ANYONE:
        aimed, least = player.world.state.people.get(start), 1 if param.required else 0
        return Field(param.name, "pc" if kind.hint == PC.hint else "person", param.label, (), aimed, least)
    listed = _alternatives(player, param)
    if kind.literal and not (listed and kind.takes == "count"):
        return _number_field(param, start)
    return _listing_field(param, start, listed)


def _written(player: Player, param: Param, field: Field | None, value: Value) -> str:
    if param.form == "flag":
        return param.key if value else ""
    if isinstance(value, bool):
        text = "yes" if value else "no"
    elif isinstance(value, tuple):
        text = quoted(",".join(value)) if param.form == "key" else " ".join(map(quoted, value))
    elif isinstance(value, str):
        text = value if param.kind.literal else quoted(value)
    elif field and field.type in ("person", "pc"):
        text = player.name(value)
    elif param.kind.takes in ("modifier", "change"):
        text = f"{value:+}" if value else ""
    else:
        text = str(value)
    lead = {"key": f"{param.key}=", "after": f"{param.key} "}.get(param.form, "")
    return text and lead + text


def line_of(player: Player, verb: Verb, fields: Sequence[Field], values: Mapping[str, Value]) -> str:
    by_id = {field.id: field for field in fields}
    given = [param for param in verb.params if values.get(param.name, "") not in ("", ())]
    return player.line(verb.word, *(_written(player, p, by_id.get(p.name), values[p.name]) for p in given))


def verb_of(player: Player, word: str) -> Verb | None:
    return next((v for v in player.grammar.verbs if v.word == word and _follows(v, player)), None)


def _follows(verb: Verb, player: Player) -> bool:
    return bool(verb.subject and isinstance(player.who, verb.subject))


def asking(
    player: Player, word: str, title: str = "", only: Sequence[str] = (), kind: Kind = "sheet", **given: str
) -> list[Question]:
    """Returns the form of one of a PC's verbs, if it applies just now. `given` values are not asked for."""
    verb = verb_of(player, word)
    if verb is None or (verb.offered and not player.of_scope(verb.offered)):
        return []
    params = [p for p in verb.params if p.name not in given and (not only or p.name in only)]
    fields = tuple(field for param in params if (field := field_of(player, param)))

    def lines(answers: Answers) -> list[str]:
        return [line_of(player, verb, fields, {**answers.values, **given})]

    return [Question(":".join([word, *only, *given.values()]), kind, title or verb.label, fields, lines)]


def setting(player: Player, id_: str, title: str, fields: Sequence[Field], kind: Kind = "sheet") -> Question:
    """Sets whichever of these fields change. Each one's id is its key in the `set` line."""

    def lines(answers: Answers) -> list[str]:
        pairs = [(f.id, answers.values[f.id]) for f in fields if answers.values.get(f.id, f.value) != f.value]
        return [player.line("set", *(keyed(*pair) for pair in pairs))] if pairs else []

    return Question(id_, kind, title, tuple(fields), lines, button="Save")


def keyed(key: str, value: Value) -> str:
    if isinstance(value, bool):
        return f"{key}={'yes' if value else 'no'}"
    return f"{key}={value if isinstance(value, int) else quoted(str(value))}"
