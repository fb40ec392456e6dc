"""A PC's moves as questions, and help with someone else's roll."""

from collections.abc import Mapping

from mc_console.line.kinds import DICE, Scope
from mc_console.line.verbs import Param
from mc_console.view.asking import forms
from mc_console.view.common.phone_parts import Player
from mc_console.view.common.questions import Alternative, Answers, Field, Kind, Question
from mc_rules.core.business import Roll
from mc_rules.core.entities import Character, Someone
from mc_rules.core.pack_format import Move
from mc_rules.core.state import NOT_LOADED
from mc_rules.moves import rolling, rolls
from mc_rules.sheet import shifting, values
from mc_rules.sheet.field import RESERVED

_RARE = ("bonus", "at_next", "advantage", "disadvantage")
_FOR_THE_MC = ("plus", "minus")
"""These list every field, and some fields are hidden."""
_MOST_BONUS = 9


def _stats(scope: Scope) -> tuple[Alternative, ...]:
    return tuple(Alternative(stat, scope.world.game.stat_name(stat)) for stat in scope.world.game.stats)


def _field(player: Player, param: Param) -> Field | None:
    if param.name == "stat":
        stats, required = player.of_scope(_stats), param.required
        return Field("stat", "one", param.label, stats, None, required, rare=not required) if stats else None
    if param.name == "bonus":
        return Field("bonus", "number", param.label, (), 0, -_MOST_BONUS, _MOST_BONUS, rare=True)
    if param.kind is DICE:
        return Field("dice", "dice", "Dice")
    field = None if param.name in _FOR_THE_MC else forms.field_of(player, param)
    # What has a few likely numbers, such as how much to spend on a roll, is part of making the move.
    is_spent = param.kind.literal and player.of_scope(param.kind.suggest)
    is_rare = param.name in _RARE or (param.form == "key" and not is_spent)
    return field._replace(rare=True) if field and is_rare else field


def is_usable(player: Player, move: Move) -> bool:
    """Says whether a player can make a move. They cannot if it is always true, or only ever set off."""
    verb = player.grammar.move_verb(move)
    is_set_off = player.world.game.groups.get(move.group) == "given"
    return not (is_set_off or NOT_LOADED in move.tags) and (not verb.offered or player.of_scope(verb.offered))


def rolled_with(player: Player, move: Move) -> str:
    """Returns what a PC adds to a move once their own moves have swapped it, or nothing for no roll."""
    who = player.who
    stat, _ = rolling.choose_stat(player.world, who, move, None, lambda each: who.stats.get(each, 0))
    return move.stat and ("roll" if stat in RESERVED else f"+{forms.name_of(player.world, stat)}")


def question(player: Player, move: Move, id_: str = "", target: int | None = None) -> Question:
    """Returns the form that makes a move. With a `target`, it does not ask whom the move is aimed at."""
    verb = player.grammar.move_verb(move)
    fields = [field for param in verb.params if (field := _field(player, param))]
    given: Mapping[str, int] = {} if target is None else {"target": target}

    def lines(answers: Answers) -> list[str]:
        aimed = [Field("target", "person", ""), *fields]
        return [forms.line_of(player, verb, aimed, {**answers.values, **given})]

    asked = tuple(field for field in fields if field.id not in given)
    kind: Kind = "help" if "aid" in move.tags else "moves"
    button = "Send the roll" if move.stat else "Make the move"
    return Question(id_ or f"move:{move.id}", kind, move.name, asked, lines, button=button, move=move.id)


def theirs(player: Player) -> list[Move]:
    """Returns a PC's moves, their own first. A custom move is left out, as the MC's until it is offered."""
    every = {move.id: move for move in player.world.moves_of(player.who) if move.group != "custom"}
    return sorted(every.values(), key=lambda move: move.id not in player.who.moves)


def bare_rolls(player: Player) -> list[Move]:
    return [player.world.move(stat) for stat in player.world.game.stats]


def _ways_to_help(scope: Scope) -> list[Move]:
    own = scope.who.moves if isinstance(scope.who, Character) else []
    every = (move for move in scope.world.content.moves.values() if "aid" in move.tags)
    return [move for move in every if move.group != "custom" and (move.common or move.id in own)]


def _can_be_helped(player: Player, roll: Roll) -> bool:
    who = player.world.find(roll.who, Character)
    is_help = "aid" in player.world.move(roll.move).tags
    return bool(
        who and who.id != player.who.id and not is_help and rolling.amendable(player.world, who) is roll
    )


def lifting(player: Player, roll: Roll) -> list[Question]:
    """Returns the question that lifts a PC's own result, while it can rise and they can pay for that."""
    world, who = player.world, player.who
    if rolling.amendable(world, who) is not roll or not shifting.can_rise(world, roll):
        return []
    choices = tuple(
        Alternative(field.id, field.name, f"{field.left(world, holder)} left")
        for holder, field in shifting.able_to_pay(world, who, values.declared(world).rolls.lift)
    )
    if not choices:
        return []
    paid = Field("field", "one", "Pay with", choices, choices[0].id, least=1)

    def lines(answers: Answers) -> list[str]:
        return [player.line("lift", forms.quoted(answers.text("field")))]

    text = rolls.summary(world, roll)
    return [Question(f"lift:{roll.id}", "help", "Lift the result", (paid,), lines, text, "Lift it")]


def helping(player: Player, roll: Roll) -> list[Question]:
    """Returns a question for each way to bear on a roll, for as long as it can still be changed."""
    world = player.world
    has_helped = any(each.amends == roll.id and each.who == player.who.id for each in world.all(Roll))
    if has_helped or not player.who.here or not _can_be_helped(player, roll):
        return []
    found = [
        question(player, move, f"aid:{roll.id}:{move.id}", world.get(roll.who, Someone).id)
        for move in player.of_scope(_ways_to_help)
    ]
    return [
        each._replace(
            text=rolls.summary(world, roll), fields=tuple(f for f in each.fields if f.id != "at_next")
        )
        for each in found
    ]
