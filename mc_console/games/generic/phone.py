"""A game in TOML on a player's phone."""

from collections.abc import Sequence

from mc_console.fields import sheet_fields
from mc_console.games.generic import own_moves
from mc_console.games.generic.advances import open_advances
from mc_console.games.shared import advances
from mc_console.games.shared.phone import SheetPhone
from mc_console.line.tokens import quote
from mc_console.view.common.phone_parts import Group, Player
from mc_console.view.common.questions import Alternative, Answers, Field, Question
from mc_rules.campaign.sessions import stage
from mc_rules.core.pack_format import Option
from mc_rules.games.generic import advancing, sessions
from mc_rules.games.generic.entities import GenericPc
from mc_rules.games.generic.format import SessionStep, pack
from mc_rules.sheet import values


def _pc(player: Player) -> GenericPc:
    return player.world.get(player.who.id, GenericPc)


def _advancing(player: Player) -> list[Question]:
    world, who = player.world, _pc(player)
    if not advancing.is_due(world, who):
        return []
    left = open_advances(world, who, player.name(who))
    text = f"It costs {advancing.cost(world, who)} of your {who.xp} {advancing.experience(world)}."
    asked = advances.question(
        f"Take {advancing.an_advance(world)}", text, left, f"{who.xp} {len(who.advances)}"
    )
    if not advancing.listed_for(world, who):
        return [own_moves.or_typed(player, asked, is_paid=True)]
    return [asked] if left else []


def earning(player: Player, id_: str, title: str, questions: Sequence[Option], text: str = "") -> Question:
    """Returns the experience questions as a form, on which whatever play has answered is ticked already."""
    who, words = _pc(player), [each.word for each in questions]
    earned, owed = [word for word in words if word in who.earned], sessions.owed(player.world, who)
    choices = tuple(Alternative(each.word, each.text) for each in questions)
    ticked = tuple(word for word in words if word in earned or word in owed)
    field = Field("yes", "some", "Tick each that is true", choices, ticked, 0, len(choices))

    def lines(answers: Answers) -> list[str]:
        new = [word for word in answers.some("yes") if word not in earned]
        taken_back = [
            player.line("unearn", quote(word)) for word in ticked if word not in answers.some("yes")
        ]
        if new:
            return [*taken_back, player.line("earned", *new)]
        return taken_back or [player.line("earned nothing")]

    done = bool(earned or who.declined) and not set(owed) & set(words)
    return Question(id_, "checklists", title, (field,), lines, text, done=done)


def _step(player: Player, id_: str, step: SessionStep) -> list[Question]:
    own = [field for key, field in values.fields_of(player.world, player.who).items() if key in step.fields]
    plain = [field for field in own if not field.is_experience]
    found = [sheet_fields.question(player, f"{id_}:fields", step.name, plain, "checklists")]
    found += sheet_fields.own_forms(player, id_, own, "checklists")
    asked = [earning(player, id_, step.name, step.questions, step.text)] if step.questions else []
    return [*asked, *(each._replace(text=step.text or each.text) for each in found if each.fields)]


class GenericPhone(SheetPhone[GenericPc]):
    takes_any_playbook = True

    def sheet(self, player: Player) -> Sequence[Group]:
        groups = list(super().sheet(player))
        if values.playbook_of(player.world, player.who) is None:
            groups.append(Group("Moves", [], asks=[own_moves.adding(player)]))
        return groups

    def ending(self, player: Player) -> list[Question]:
        """Returns a Python game's own questions for the end of a session, which come before its packs'."""
        return []

    def waiting(self, player: Player) -> Sequence[Question]:
        phase, session = stage(player.world), pack(player.world).session
        steps = {"start": session.start, "end": session.end}.get(phase, ()) if player.who.here else ()
        found = self.ending(player) if phase == "end" and player.who.here else []
        found += [
            each for place, step in enumerate(steps) for each in _step(player, f"{phase}:{place}", step)
        ]
        when = f"For the {phase} of the session."
        return [*(each._replace(text=each.text or when) for each in found), *_advancing(player)]
