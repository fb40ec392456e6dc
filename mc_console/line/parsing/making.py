"""What may stand before the name in a line that makes something, as "create" does in `npc create Odo`."""

import re
from collections.abc import Sequence

from mc_console.line.kinds import called
from mc_console.line.parsing.arguments import Incomplete, Mistaken
from mc_console.line.parsing.everyday import EVERYDAY
from mc_console.line.parsing.titles import leading_name
from mc_console.line.tokens import Token, quote
from mc_console.line.verbs import Verb
from mc_rules.campaign.mentions import is_small_talk
from mc_rules.core.entities import Named
from mc_rules.core.state import World
from mc_rules.core.words import capital, fold

_MAKING = ("add", "create", "make", "new")
_OPENING_A_LINE = ("reveal", "show", "find")
_AFTER_A_NAME = {
    "remove": "remove", "delete": "remove", "hide": "conceal", "conceal": "conceal",
    "edit": "set", "set": "set", "rename": "set",
}  # fmt: skip
"""Words that ask for something to be done to what exists, each with the verb that does it."""
_NAME_KEYS = ("name:", "name=")
_KEY_AND_COLON = re.compile(r"([a-z][\w-]*):(?=\S)")
_COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10}
_SEVERAL = re.compile(rf"(?P<count>[0-9]+|{'|'.join(_COUNTS)}) (?P<name>[^\W\d]+(?:[ -][^\W\d]+){{0,2}})\b")
"""A number in words has no capital, since Three Fingers is one person."""
_ENDINGS = (
    (r"(?<=[Mm])en$", "an"), (r"(?<=l)ves$|(?<=ie|ar)ves$", "f"),
    (r"(?<=[^bkx])ies$", "y"), (r"(?<=ch|sh|ss)es$|(?<=x)es$", ""), (r"(?<=\w[^su])s$", ""),
)  # fmt: skip
"""The ending of a plural, and that of its singular."""


def makes_a_name(verb: Verb) -> bool:
    """Whether a verb opens its line, and is followed by the name of what it makes."""
    first = next(iter(verb.params), None)
    return bool(not verb.subject and first and first.form == "word" and first.kind.naming)


def tidied(world: World, verb: Verb, tokens: Sequence[Token], line: str) -> str:
    """Returns the line that is meant, which is most often the same one. `tokens` follow the verb."""
    if not tokens:
        return line
    first, following = tokens[0], tokens[1:]
    word = first.text if first.bare and line[first.end - 1] != "," else ""
    if word in _MAKING:
        if not following:
            raise Incomplete(f"The name is missing: {verb.usage}")
        is_in_the_name = word == "new" and re.search(r"[:,] ", line)  # As in `clue new boots: wet`.
        is_prose = following[0].bare in EVERYDAY and following[0].bare not in _MAKING
        if _opens_a_name(following[0], line) or not (is_in_the_name or is_prose):
            return line[: first.start] + line[following[0].start :]
    is_always_new = verb.params[0].required  # A clock's line also moves one that exists.
    if following and is_always_new and word in (*_OPENING_A_LINE, *_AFTER_A_NAME):
        return _about_an_old_one(world, verb, word, following[0], line)
    if verb.word == "npc" and (counted := _as_several(world, tokens, line)):
        return counted
    if following and word == "for" and _opens_a_name(following[0], line):
        raise Mistaken(f"The new name comes first: {verb.usage}")
    return _with_the_name_unkeyed(verb, tokens, line)


def _as_several(world: World, tokens: Sequence[Token], line: str) -> str:
    """Writes `npc 3 cave trolls` out as `npc "Cave troll" count=3`. It is blank for any other line."""
    said = _SEVERAL.match(line, tokens[0].start)
    if said is None or any(token.key == "count" for token in tokens):
        return ""
    words = said["name"].split()
    plural_at = next((at for at, word in enumerate(words) if singular_of(word) != word), None)
    if plural_at is None or any(is_small_talk(word) for word in words[: plural_at + 1]):
        return ""
    plural = " ".join(words[: plural_at + 1])
    kinds = (kind.name for kind in world.content.threats.values())
    one = " ".join([*words[:plural_at], singular_of(words[plural_at])])
    name = next((kind for kind in kinds if fold(plural) in (f"{fold(kind)}s", f"{fold(kind)}es")), one)
    how_many = _COUNTS.get(said["count"], said["count"])
    following = line[said.start("name") + len(plural) :].lstrip(",:")
    return f"{line[: said.start()]}{quote(capital(name), always=True)} count={how_many}{following}"


def singular_of(word: str) -> str:
    for plural, singular in _ENDINGS:
        if re.search(plural, word):
            return re.sub(plural, singular, word)
    return word


def as_typed(loose: Sequence[Token], tokens: Sequence[Token], cut: int) -> tuple[Token, ...]:
    """Returns the loose words where they stood before `cut` characters were tidied away ahead of them.

    The first of `tokens` is then the name beyond doubt, so it is not among them.
    """
    if not cut:
        return tuple(loose)
    others = (each for each in loose if each.start != tokens[0].start)
    return tuple(each._replace(start=each.start + cut, end=each.end + cut) for each in others)


def _opens_a_name(token: Token, line: str) -> bool:
    is_keyed = line.startswith(_NAME_KEYS, token.start)
    return is_keyed or (not token.key and (token.quoted or token.text[:1].isupper()))


def _about_an_old_one(world: World, verb: Verb, word: str, first: Token, line: str) -> str:
    """Reads `clue reveal "Guest Book"`. In `clue show of force: …`, the word only begins a name."""
    text = line[first.start :]
    who, rest = leading_name(world, text)
    is_named = called(world, first.text, Named, whole=True) or called(world, text, Named, whole=True)
    if not (is_named or _opens_a_name(first, line)):
        return line
    if who is None:
        raise Mistaken(f"There is nothing of that name to {word}. To make it: {verb.word} {text}")
    if word in _OPENING_A_LINE:
        return f"{word} {text}"
    name = quote(who.name, always=True)
    if word == "rename":
        raise Mistaken(f"To rename {who.name}: {name} set name=NAME")
    return f"{name} {_AFTER_A_NAME[word]}{rest}"


def _with_the_name_unkeyed(verb: Verb, tokens: Sequence[Token], line: str) -> str:
    """Writes `npc name:Odo armor:2` out as `npc Odo armor=2`."""
    keys = {param.key for param in verb.params if param.form == "key"}
    named = next((token for token in tokens if line.startswith(_NAME_KEYS, token.start)), None)
    pairs = [_KEY_AND_COLON.match(line, token.start) for token in tokens]
    if "name" in keys or named is None:
        return line
    if not all(tokens[at].key or pairs[at] for at in range(tokens.index(named))):
        return line  # The name came first, so this is part of a description.
    for pair in pairs:
        if pair and pair[1] in keys:
            line = f"{line[: pair.end(1)]}={line[pair.end() :]}"
    return line[: named.start] + line[named.start + len("name=") :].lstrip()
