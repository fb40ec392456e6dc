"""A move that a player types in on their phone, where no playbook lists it."""

from mc_console.games.shared.choices import OWN
from mc_console.line.tokens import quote
from mc_console.view.asking import forms
from mc_console.view.common.phone_parts import Player
from mc_console.view.common.questions import Alternative, Answers, Field, Question
from mc_rules.campaign.people import takeable
from mc_rules.core.words import with_article

_PARTS = ("name", "text", "stat", "strong", "weak", "miss")


def or_typed(player: Player, asked: Question, is_paid: bool) -> Question:
    """Adds a last choice to a question with one field: a move that is typed in."""
    (field,) = asked.fields
    (typed,) = forms.asking(player, "learn", "", _PARTS, paid="yes" if is_paid else "")
    label = f"A new {player.world.game.words.playbook} move, typed in"

    def lines(answers: Answers) -> list[str]:
        chosen = typed if answers.text(field.id) == OWN else asked
        return list(chosen.lines(answers))

    choices = (*field.choices, Alternative(OWN, label, "", typed.fields))
    start = None if field.choices else OWN
    return asked._replace(fields=(field._replace(choices=choices, value=start),), lines=lines)


def adding(player: Player) -> Question:
    """Asks for a move that costs nothing, such as one that the character started with."""
    world = player.world
    loaded = [move for move in takeable(world) if move.id not in player.who.moves]
    field = Field("move", "one", "", tuple(Alternative(m.id, m.name, m.text) for m in loaded), least=1)

    def lines(answers: Answers) -> list[str]:
        return [player.line("take", quote(answers.text("move")))]

    title = f"Add {with_article(world.game.words.playbook)} move"
    asked = Question("own-move", "sheet", title, (field,), lines, "This spends no experience.")
    return or_typed(player, asked, is_paid=False)
