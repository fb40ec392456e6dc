"""Fighting from a player's phone: striking, giving a blow its dice, and taking harm."""

from collections.abc import Sequence

from mc_console.games.generic.phone import GenericPhone
from mc_console.view.asking import forms
from mc_console.view.common.phone_parts import Group, Player, SheetValue
from mc_console.view.common.questions import Alternative, Answers, Field, Question
from mc_rules.battle import battles
from mc_rules.core import limits
from mc_rules.core.dice import Formula
from mc_rules.core.state import World
from mc_rules.core.terms import spelled, total
from mc_rules.core.words import listed
from mc_rules.games.generic.harm import arms, blows, bouts
from mc_rules.games.generic.harm.entities import Bout, Striker
from mc_rules.games.generic.harm.format import content_of, rules_of

_OWN, _FOR_ME = "own", "roll"


def _face_fields(wanted: Sequence[Formula]) -> tuple[Field, ...]:
    every = [sides for dice in wanted for sides in dice.sides]
    return tuple(Field(f"die-{n}", "number", f"d{sides}", (), 1, 1, sides) for n, sides in enumerate(every))


def _rolling(player: Player, bout: Bout, side: Striker) -> Question:
    """Asks for the dice that a player's open blow lacks."""
    wanted = list(bouts.reckoning_of(player.world, bout, side).wanted.values())
    faces = _face_fields(wanted)
    ways = (Alternative(_OWN, "I rolled", "", faces), Alternative(_FOR_ME, "Roll for me"))

    def lines(answers: Answers) -> list[str]:
        given = [answers.number(face.id) for face in faces if answers.text("how") == _OWN]
        return [player.line("dice", *given, f"in={bout.number}")]

    dice, foe = listed(map(bouts.in_words, wanted)), player.world.name(bout.facing(side).who)
    title, field = f"Roll your {rules_of(player.world).word}", Field("how", "one", "", ways, least=1)
    return Question(
        f"dice:{bout.id}", "moves", title, (field,), lines, f"Roll {dice} against {foe}.", stamp=dice
    )


def _with_an_amount(question: Question, label: str) -> Question:
    amount = Field("amount", "number", label, (), 1, 0, limits.NUMBER)
    fields = (
        amount if f.id == amount.id else f._replace(rare=f.id in ("ap", "piercing")) for f in question.fields
    )
    return question._replace(fields=tuple(fields))


def _fighting(player: Player) -> Group:
    world, who, it = player.world, player.who, rules_of(player.world).word
    weapon, armor = arms.weapon_of(world, who), arms.armor_of(world, who)
    facts = [
        SheetValue("You deal", blows.own_harm(world, who) or "0", weapon.item if weapon else ""),
        SheetValue("Armor in all", str(total(armor)), spelled(armor) if len(armor) > 1 else ""),
    ]
    totals = [
        *forms.asking(player, "deal", kind="moves"),
        *forms.asking(player, "hurt"),
    ]
    asks = [
        *forms.asking(player, "hit", only=("target", "weapon"), kind="moves"),
        *(_with_an_amount(each, f"{it.capitalize()}, before armor") for each in totals),
        *forms.asking(player, "wield"),
    ]
    return Group("In a fight", facts, asks=asks)


class HarmPhone(GenericPhone):
    def sheet(self, player: Player) -> Sequence[Group]:
        groups = list(super().sheet(player))
        if content_of(player.world).harm and player.who.in_play:
            groups.insert(min(len(groups), 2), _fighting(player))
        return groups

    def waiting(self, player: Player) -> Sequence[Question]:
        lacking = bouts.lacking_dice(player.world, player.who) if content_of(player.world).harm else []
        return [*(_rolling(player, *each) for each in lacking), *super().waiting(player)]

    def scene(self, world: World) -> Sequence[Group]:
        facing = [SheetValue(f"{one.name} and {other.name}") for one, other in battles.couples(world)]
        return [Group("Battle", facing)]
