"""The questions that making a character asks in any game: a playbook and a name, stats, and moves."""

from collections import Counter
from collections.abc import Sequence

from mc_console.line.tokens import quote
from mc_console.view.asking import forms
from mc_console.view.common.phone_parts import Player
from mc_console.view.common.questions import Alternative, Answers, Field, Question
from mc_rules.core import limits
from mc_rules.core.entities import Character
from mc_rules.core.state import World
from mc_rules.core.words import exactly, signed
from mc_rules.sheet import bearing, values
from mc_rules.sheet.playbooks import CommonPlaybook

STATS_STEP = "create:stats"
OWN = " own"
"""The choice to type it in. No playbook has this id, since ids are trimmed."""


def changed(fields: Sequence[Field], answers: Answers) -> tuple[list[str], list[str]]:
    """Returns the choices that the answers untick, and those that they tick."""
    lists = [(field.value, answers.some(field.id)) for field in fields if isinstance(field.value, tuple)]
    dropped = dict.fromkeys(id_ for was, now in lists for id_ in was if id_ not in now)
    added = dict.fromkeys(id_ for was, now in lists for id_ in now if id_ not in was)
    return list(dropped), list(added)


def free_names(world: World, book: CommonPlaybook) -> list[str]:
    return [name for name in book.names if not exactly(name, world.state.names)]


def stat_lines(world: World, book: CommonPlaybook | None) -> list[dict[str, int]]:
    return book.stat_lines(world.game.stats) if book else []


def matching_line(world: World, who: Character) -> int | None:
    """Returns the place of the playbook's stat line that a PC's stats match, if they match one."""
    lines = enumerate(stat_lines(world, values.playbook_of(world, who)), 1)
    return next((n for n, line in lines if all(who.stats.get(s) == value for s, value in line.items())), None)


def are_stats_settled(player: Player) -> bool:
    """Says whether a PC's stats are past choosing, so that to choose again could undo what play has done."""
    world, who = player.world, player.who
    if any(field.locks for stat in world.game.stats for field in bearing.marks_on(world, who, stat)):
        return True
    if not any(who.stats.values()):
        return False
    if who.acted or not player.is_new:
        return True
    # Before any play, an advance or a shift shows as stats that none of the playbook's lines would give.
    from_moves = Counter[str]()
    for raised in who.raised.values():
        from_moves.update(raised)
    lines = stat_lines(world, values.playbook_of(world, who))
    fitting = (all(who.stats.get(s, 0) == n + from_moves[s] for s, n in line.items()) for line in lines)
    return bool(lines) and not any(fitting)


def line_field(world: World, book: CommonPlaybook | None, now: int | None = None) -> list[Field]:
    """Returns the choice of a stat line, if the playbook has any."""

    def label(line: dict[str, int]) -> str:
        return ", ".join(f"{world.game.stat_name(s)}\N{NO-BREAK SPACE}{signed(n)}" for s, n in line.items())

    choices = tuple(Alternative(str(n), label(line)) for n, line in enumerate(stat_lines(world, book), 1))
    return [Field("line", "one", "Stat line", choices, str(now) if now else None, 1)] if choices else []


def stats(player: Player, now: int | None, numbers: Sequence[Field] = ()) -> Question:
    """Asks for a stat line, of which theirs is number `now`. With `numbers`, each stat may be typed."""
    world, title, done = player.world, player.world.game.words.stats_title, any(player.who.stats.values())
    typed = forms.setting(player, STATS_STEP, title, numbers, "creation")._replace(done=done)
    if not (fields := line_field(world, values.playbook_of(world, player.who), now)):
        return typed
    if numbers:
        choices = (*fields[0].choices, Alternative(OWN, "Numbers of your own", "", tuple(numbers)))
        fields = [fields[0]._replace(choices=choices, value=fields[0].value or (OWN if done else None))]

    def lines(answers: Answers) -> Sequence[str]:
        place = answers.text("line")
        if place == OWN:
            return typed.lines(answers)
        return [] if place == str(now) else [player.line("set", f"stats={place}")]

    return typed._replace(fields=tuple(fields), lines=lines)


def moves(player: Player, who: Character) -> list[Question]:
    """Asks for a choice among the moves of a PC's playbook, if it has one."""
    world, book = player.world, values.playbook_of(player.world, who)
    lists = [each for each in book.move_lists if each.moves and each.choose] if book else []
    if not (book and lists):
        return []
    fields, is_done = [], True
    for place, each in enumerate(lists):
        now, wanted = tuple(key for key in each.moves if key in who.moves), min(each.choose, len(each.moves))
        choices = tuple(Alternative(move.id, move.name, move.text) for move in map(world.move, each.moves))
        fields.append(
            Field(f"moves-{place}" if place else "moves", "some", each.name, choices, now, wanted, wanted)
        )
        is_done = is_done and len(now) >= wanted

    def lines(answers: Answers) -> list[str]:
        dropped, added = changed(fields, answers)
        return [
            player.line(verb, quote(key))
            for verb, keys in (("untake", dropped), ("take", added))
            for key in keys
        ]

    fixed = ", ".join(world.move(key).name for key in book.fixed)
    return [forms.creation_step("Moves", fields, lines, is_done, fixed and f"You always have: {fixed}.")]


def new_character(world: World, takes_any: bool) -> Question:
    """Asks for a playbook and a name. With `takes_any`, a playbook that no pack has may be typed in."""

    def choice(book: CommonPlaybook) -> Alternative:
        line = line_field(world, book, 1 if len(stat_lines(world, book)) == 1 else None)
        return Alternative(book.id, book.name, book.text, (forms.name_field(free_names(world, book)), *line))

    def lines(answers: Answers) -> list[str]:
        chosen, place = answers.text("playbook"), answers.text("line")
        given = (answers.text("name"), answers.text("typed") if chosen in ("", OWN) else chosen)
        words = ["pc", *(forms.quoted(text) for text in given if text), place and f"stats={place}"]
        return [" ".join(filter(None, words))]

    title = world.game.words.playbook_title
    choices = [choice(book) for book in values.declared(world).known_playbooks.values()]
    typed = (forms.name_field(), forms.text_field("typed", title)._replace(most=limits.NAME))
    if choices and takes_any:
        choices.append(Alternative(OWN, "Another", "One that the game's file does not have", typed))
    fields = (Field("playbook", "one", title, tuple(choices), least=1),) if choices else typed
    return Question("create", "creation", "A new character", fields, lines, button="Create")
