"""A fight on a player's phone: the free-for-all, and what a fight asks of them."""

from mc_console.view.asking import making_moves
from mc_console.view.common.phone_parts import Group, Player, SheetValue
from mc_console.view.common.questions import Alternative, Answers, Field, Question
from mc_rules.battle.blows import harm_from
from mc_rules.core.business import Offer
from mc_rules.core.state import World
from mc_rules.core.terms import spelled
from mc_rules.core.words import listed
from mc_rules.games.fallen_empires.battle import exchange, free_for_all, single_combat
from mc_rules.games.fallen_empires.model.entities import Exchange, FreeForAll, Pc
from mc_rules.moves import rolls


def _share(share: free_for_all.Share, has_yet_to_roll: bool) -> SheetValue:
    name = share.who.name
    if share.spared_by:
        return SheetValue(name, "no harm", share.sum, "good")
    notes = [spelled(share.terms)] if len(share.terms) > 1 else []
    if has_yet_to_roll:
        notes.append("yet to roll")
    return SheetValue(name, f"{share.harm} harm", " · ".join(notes), "bad" if share.harm else "good")


def _melee(world: World, melee: FreeForAll) -> Group:
    """Lists who is in a free-for-all. An NPC's share is not told, since it would give away their armor."""
    mass, to_roll = free_for_all.mass(world, melee), free_for_all.yet_to_roll(world, melee)
    sum_ = spelled(mass) if len(mass) > 1 else ""
    facts = [SheetValue("It will deal", f"{harm_from(mass)} harm", sum_, "bad")]
    others = []
    for share in free_for_all.shares(world, melee):
        if isinstance(share.who, Pc) or share.spared_by:
            facts.append(_share(share, share.who in to_roll))
        else:
            others.append(share.who.name)
    if others:
        facts.append(SheetValue(listed(others), note="in it too"))
    title = "Free-for-all" if melee.round == 1 else f"Free-for-all, round {melee.round}"
    return Group(title, facts)


def groups(world: World) -> list[Group]:
    melee = free_for_all.current(world)
    return [_melee(world, melee)] if melee else []


def _joining_in(player: Player, melee: FreeForAll) -> Question:
    asked = making_moves.question(player, player.world.move("ffa"), f"ffa:{melee.id}")
    return asked._replace(text="You are in it, and have yet to roll.")


def _rolling_back(player: Player, clash: Exchange) -> Question:
    world, (attack, *_) = player.world, rolls.rolls_in(player.world, clash)
    moves = [move for move in making_moves.theirs(player) if "exchange" in move.tags]
    choices = tuple(Alternative(move.id, move.name, move.text) for move in moves)
    is_a_duel = "rounds" in world.move(attack.move).tags
    fields = (
        Field("move", "one", "With which move?", choices, attack.move if is_a_duel else None, least=1),
        Field("dice", "dice", "Dice"),
    )

    def lines(answers: Answers) -> list[str]:
        move = world.move(answers.text("move"))
        return list(making_moves.question(player, move, target=attack.who).lines(Answers({})))

    cause = rolls.cause_of(world, attack)
    said = rolls.headline(cause.who, cause.move, cause.target)
    text = f"{said}. You may roll back. If you do not, you still deal your harm."
    return Question(
        f"attacked:{clash.id}", "moves", f"{cause.who.name} attacks you", fields, lines, text, "Send the roll"
    )


def _stopping(player: Player, offer: Offer) -> Question:
    me = player.who.id
    foe = player.world.name(offer.other if offer.who == me else offer.who)
    choices = (
        Alternative("fight", "I fight on", f"If {foe} does too, there is another round."),
        Alternative("stop", "I stop", f"If {foe} fights on, you must flee or submit."),
    )
    field = Field("choice", "one", "", choices, offer.sealed.get(me), least=1)

    def lines(answers: Answers) -> list[str]:
        return [player.line("round", answers.text("choice"))]

    text = f"Your choice stays secret until {foe}'s is made too."
    return Question(
        f"offer:{offer.id}", "picks", "Stop, or fight on?", (field,), lines, text, "Choose",
        done=me in offer.sealed, is_secret=True,
    )  # fmt: skip


def questions(player: Player) -> list[Question]:
    """Asks for each roll or choice that a fight awaits from a player."""
    world, who = player.world, player.who
    found, melee = [], free_for_all.current(world)
    if melee and who in free_for_all.yet_to_roll(world, melee):
        found.append(_joining_in(player, melee))
    for clash in world.all(Exchange):
        if who in exchange.yet_to_roll(world, clash):
            found.append(_rolling_back(player, clash))
    if offer := single_combat.undecided(world, who):
        found.append(_stopping(player, offer))
    return found
