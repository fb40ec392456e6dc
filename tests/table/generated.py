"""Lines made from the verbs themselves, so that every new verb is played without being listed here."""

from mc_console.line.kinds import Scope
from mc_console.table.faults import Fault
from mc_rules import Refusal
from mc_rules.core.entities import Character, Someone

ODD_NAMES = [
    "Tum Tum [/",
    "鉄の狼",
    "O'Rourke",
    "🐺",
    "\x1b[31mRed",
    "=SUM(A1)",
    'The "Pit"',
    "Zoë",
    "ok",
    "12",
]
_WORDS = ["Ash", "Birch", "Cole", "Dune", "Elk", "a long story", "1", "2", *ODD_NAMES]
_AROUND = [
    "then {}",
    "{} in the rain",
    "{}, and it hurts",
    "what if {}?",
    "they say that {}",
    "not {}",
    "{}, then ok",
]
_NUMBERS = {
    "DICE": ["", "1 1", "3 4", "4 4", "5 5", "6 6", "d9", "8", "11", "3", "13"],
    "+N|-N": ["+1", "-1", "+3", "-2"],
    "+N|-N|=N": ["+1", "+1", "-1", "+2", "-3", "+6", "=0", "=3", "=5", "=-2", "+999", "=999"],
    "N": ["0", "1", "1", "1", "2", "2", "3", "4", "6", "-1", "999"],
}


def _value(chance, param, scope):
    kind = param.kind
    if param.form == "flag":
        return "yes"
    if param.name == "number" and chance.random() < 0.8:
        return str(max(1, scope.world.state.number - chance.randint(1, 6)))
    offered = [suggestion.word for suggestion in kind.suggest(scope)]
    if kind.hint in _NUMBERS:
        return chance.choice(_NUMBERS[kind.hint])
    if kind.hint == "WHO" and scope.who and chance.random() < 0.05:
        return scope.who.name
    if not offered:
        return chance.choice(_WORDS)
    chosen = chance.sample(offered, min(len(offered), chance.randint(1, 3) if param.many else 1))
    if kind.hint == "OPTION" and scope.world.state.names and chance.random() < 0.3:
        chosen[0] += f":{chance.choice(list(scope.world.state.names))}"
    return (" " if kind.literal else ",").join(chosen)


def any_line(chance, table):
    """A line of play in the right shape, whether or not the rules allow it now."""
    world, grammar = table.world, table.grammar
    people = world.all(Character if chance.random() < 0.7 else Someone)
    who = chance.choice(people) if people and chance.random() < 0.75 else None
    scope = Scope(world, who)
    verbs = [verb for verb in grammar.plain_verbs(who) if not verb.at_table]
    if isinstance(who, Character) and chance.random() < 0.45:
        verbs = grammar.move_verbs(world, who)
        if chance.random() < 0.3:
            verbs = [grammar.move_verb(m) for m in world.content.moves.values() if m.group != "follow-up"]
    elif chance.random() < 0.35:
        verbs = [verb for verb in verbs if verb.word in ("ok", "pick")] or verbs
    if chance.random() < 0.85:
        verbs = [verb for verb in verbs if not verb.offered or verb.offered(scope)] or verbs
    verb = chance.choice(verbs)
    odds = min(0.5, 1.5 / max(1, len(verb.params)))
    given = [p for p in verb.params if p.required or chance.random() < (0.8 if p.form == "word" else odds)]
    return grammar.compose(verb, who, {param.name: _value(chance, param, scope) for param in given})


def loose_talk(chance, table):
    """A line of play as it might be said, with other words around it."""
    line = any_line(chance, table).replace("=", chance.choice("= "))
    return chance.choice(_AROUND).format(line)


def attempt(table, line):
    """The reply, or None for a clean refusal. A preview must agree either way."""
    preview = table.preview(line)
    try:
        reply = table.enter(line)
    except Refusal as refusal:
        if isinstance(refusal, Fault):
            refusal.add_note(f"The line was: {line}")
            raise
        assert str(refusal).strip()
        assert preview.refusal or preview.dice or not preview.events, line
        return None
    assert not preview.refusal, line
    if reply.entry and preview.events and not reply.entry.dice:
        played = reply.entry.events
        if preview.keeps_story:  # The preview only says that the rest is kept.
            played = tuple(event for event in played if not (event.kind == "note" and event.private))
        assert tuple(preview.events) == played, line
    return reply
