"""Making a character on a phone, a step at a time, from the same lists as the console's wizard."""

from mc_console.games.generic.sheet import playbook_title, stats_title
from mc_console.view.common.phones.parts import Player
from mc_console.view.common.phones.questions import Answers, Choice, Field, Question
from mc_console.view.player import forms, sheet_fields
from mc_rules.core import limits
from mc_rules.core.state import World
from mc_rules.core.words import exactly, signed
from mc_rules.games.generic.charter import charter_of
from mc_rules.games.generic.entities import Pc
from mc_rules.games.generic.format import Playbook, pack
from mc_rules.sheet import values

_OWN = " own"
"""The choice to type it in. No playbook has this name, since names are trimmed."""
_FURTHEST = 20
"""How far from 0 a phone lets a stat go, in a game that sets no limit."""


def new_character(world: World) -> Question:
    def naming(book: Playbook) -> tuple[Field, ...]:
        return (forms.name_field(name for name in book.names if not exactly(name, world.state.names)),)

    known, word = pack(world).known_playbooks, playbook_title(world)
    choices = tuple(Choice(book.name, book.name, book.text, naming(book)) for book in known.values())
    typed = (forms.name_field(), forms.text_field("typed", word)._replace(most=limits.NAME))

    def lines(answers: Answers) -> list[str]:
        chosen = answers.text("playbook")
        given = (answers.text("name"), answers.text("typed") if chosen in ("", _OWN) else chosen)
        return [" ".join(["pc", *(forms.quoted(text) for text in given if text)])]

    another = Choice(_OWN, "Another", "One that the game's file does not have", typed)
    fields = (Field("playbook", "one", word, (*choices, another), least=1),) if known else typed
    return Question("create", "creation", "A new character", fields, lines, button="Create")


def _stats(player: Player, book: Playbook | None) -> Question:
    world, who, charter = player.world, player.who, charter_of(player.world)
    numbers = []
    for key, stat in charter.stats.items():
        now, (least, most) = who.stats.get(key, 0), charter.stat_limits(key)
        least, most = -_FURTHEST if least is None else least, _FURTHEST if most is None else most
        note = pack(world).terms.get(key, stat).text
        numbers.append(Field(key, "number", stat.name, (), now, min(least, now), max(most, now), note))
    typed = forms.setting(player, "create:stats", stats_title(world), numbers, "creation")
    typed = typed._replace(done=any(who.stats.values()))
    if not (book and book.stats):
        return typed
    lines_ = {str(place): line for place, line in enumerate(book.stats, 1)}
    choices = [
        Choice(place, ", ".join(f"{world.game.stat_name(stat)} {signed(n)}" for stat, n in line.items()))
        for place, line in lines_.items()
    ]
    theirs = (place for place, line in lines_.items() if all(who.stats.get(s) == n for s, n in line.items()))
    now_line = next(theirs, _OWN if typed.done else None)
    choices.append(Choice(_OWN, "Numbers of your own", "", tuple(numbers)))

    def lines(answers: Answers) -> list[str]:
        place = answers.text("line")
        return list(typed.lines(answers)) if place == _OWN else [player.line("set", f"stats={place}")]

    return typed._replace(
        fields=(Field("line", "one", "Choose a line", tuple(choices), now_line, 1),), lines=lines
    )


def _moves(player: Player, book: Playbook) -> Question:
    wanted = min(book.choose, len(book.moves))
    return forms.moves_step(player, book.moves, wanted, wanted)


def steps(player: Player) -> list[Question]:
    world, who = player.world, player.world.get(player.who.id, Pc)
    book, own = pack(world).playbook(who.playbook_name), values.fields_of(world, who).values()
    # Tracks and conditions start empty, and fill in play.
    asked = [f for f in own if f.type in ("text", "choice", "list", "number", "dice") and f.attribute != "xp"]
    details = sheet_fields.question(player, "create:details", "Details", asked, "creation")
    # A playbook may fill some in itself, and that is no sign that the player has seen them.
    texts = [f for f in asked if f.type in ("text", "choice") and not (book and f.id in book.values)]
    is_filled = not texts or any(values.text(f, who) not in ("", f.default) for f in texts)
    ties = [
        sheet_fields.tying(player, f"create:ties:{f.id}", f, "creation")._replace(
            done=bool(values.ties(world, f, who))
        )
        for f in own
        if f.type == "ties"
    ]
    return [
        _stats(player, book),
        *([_moves(player, book)] if book and book.moves and book.choose else []),
        *([details._replace(done=is_filled)] if details.fields else []),
        *(each if each.fields else each._replace(text=sheet_fields.ALONE) for each in ties),
    ]
