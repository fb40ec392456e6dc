"""A move's options as a phone's choices: what each one does, and whom it needs to be told of."""

from collections.abc import Mapping

from mc_console.view.asking import forms
from mc_console.view.common.phone_parts import Player
from mc_console.view.common.questions import Alternative, Answers, Field
from mc_console.view.moves import card
from mc_rules.battle import battles
from mc_rules.core.business import Roll
from mc_rules.core.entities import Character, Threat
from mc_rules.core.pack_format import Effect, Option, Result
from mc_rules.core.words import signed
from mc_rules.moves import picking


def _effect_in_words(player: Player, option: Option) -> str:
    """Says what an option does to a sheet, apart from whatever its own text says."""

    def named(effect: Effect) -> Effect:
        if effect.do == "boon" or not effect.what:
            return effect
        return effect.model_copy(update={"what": forms.name_of(player.world, effect.what)})

    # What falls on its subject is said where the subject is asked for.
    effects = tuple(named(each) for each in option.effects if each.to != "subject")
    return ". ".join(card.numbers(player.world, Result(text=option.text, effects=effects)))


def _bonus(option: Option) -> Effect | None:
    """Returns the bonus that an option gives to whomever it names, if it gives one."""
    return next((each for each in option.effects if each.do == "boon" and each.to == "subject"), None)


def _friends(player: Player) -> tuple[int, ...]:
    """Lists the PCs, and then any NPCs who are not fighting on another side than the player's."""
    world = player.world
    own_side = battles.side_number(world, player.who)
    pcs = world.in_play(Character)
    npcs = [who for who in world.all(Threat) if battles.side_number(world, who) in (None, own_side)]
    return tuple(who.id for who in (*pcs, *npcs))


def _subject_field(player: Player, place: int, option: Option, roll: Roll | None) -> Field:
    world, is_required = player.world, option.subject == "required"
    asked = Field(f"about-{place}", "person", "Who?", least=is_required)
    if bonus := _bonus(option):
        what = world.game.boons[bonus.what].wording.format(signed(bonus.amount))
        asked = asked._replace(label=f"Who gets {what or 'it'}?", among=_friends(player))
    if picking.is_for_a_pc(world, option):
        asked = asked._replace(among=tuple(who.id for who in world.in_play(Character)))
    if roll is None:
        return asked
    among = tuple(world.game.subjects(world, roll, option)) or asked.among
    return asked._replace(
        value=dict(roll.picks).get(place), among=among, but=roll.who if is_required else None
    )


def choices(player: Player, options: Mapping[int, Option], roll: Roll | None = None) -> list[Alternative]:
    """Returns the options of a roll as choices. With no roll, they are those that hold buys."""
    found = []
    for place, option in options.items():
        further = [] if option.subject == "none" else [_subject_field(player, place, option, roll)]
        if roll is None and any(effect.do == "boon" for effect in option.effects):
            note = "With nobody, it counts against anyone."
            further.append(Field(f"against-{place}", "person", "Against which foe?", note=note))
        found.append(Alternative(str(place), option.text, _effect_in_words(player, option), tuple(further)))
    return found


def with_subject(player: Player, answers: Answers, place: str, word: str = "") -> str:
    """Writes a chosen option for a line, by its `word` or else its place, with whomever it is about."""
    subject = answers.number(f"about-{place}")
    return f"{word or place}:{player.name(subject)}" if subject else word or place


def against(answers: Answers, place: str) -> int:
    """Returns the id of the foe against whom a purchase counts, or 0 for anyone."""
    return answers.number(f"against-{place}")
