"""Coming into a battle, taking a side, and facing someone."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum

from mc_rules.battle import battles, leaving, sides
from mc_rules.battle.entities import BATTLE, Battle, Pair
from mc_rules.campaign import people, presence
from mc_rules.core.business import Clash
from mc_rules.core.entities import Character, Someone, Threat
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.story import Scene
from mc_rules.core.words import listed
from mc_rules.story import scenes


class Mark(Enum):
    """A word among the names of a `battle` line."""

    VS = "vs"
    PARTY = "party"
    EVERYONE = "everyone"


LineUp = Sequence[Someone | Mark]
"""The people whom a `battle` line names, with `Mark.VS` between one side and the next."""


def _place(play: Play, battle: Battle, who: Someone, side: str) -> None:
    """Puts someone on a side, and brings them into the battle if they are not in it."""
    is_new, was = who.id not in battle.sides, battle.sides.get(who.id)
    if is_new and any(who.id in other.sides for other in play.peek(Battle)):
        leaving.leave(play, who)
    battle.order = list(dict.fromkeys([*battle.side_names, side]))
    battle.sides[who.id] = side
    if who.id in battle.offstage:
        battle.offstage.remove(who.id)
    if not is_new:
        if side != was:
            _part_from_allies(play, battle, who)
        return
    if isinstance(who, Threat):
        who.away = False
    if isinstance(who, Character):
        for offer in people.offer_triggered(play, who, BATTLE):
            offer.lasts = BATTLE


def _part_from_allies(play: Play, battle: Battle, who: Someone) -> None:
    """Stops someone facing their own side, except where a blow between the two is still open."""
    for other in [pair.opposite(who.id) for pair in battle.pairs if pair.has(who.id)]:
        are_clashing = any(c.open and c.involves(who.id) and c.involves(other) for c in play.peek(Clash))
        if battle.sides[other] == battle.sides[who.id] and not are_clashing:
            battle.unpair(who.id, other)


def bring_into(
    play: Play, battle: Battle, everyone: Iterable[Someone], beside: Someone | None = None
) -> None:
    """Brings people into a battle. Whoever is in it already keeps their side.

    A newcomer takes the side of whoever they come `beside`, or else their usual one.
    """
    for who in everyone:
        side = battle.sides.get(who.id) or (battle.sides.get(beside.id) if beside else None)
        _place(play, battle, who, side or sides.usual_side(play, battle, who))


def enter(play: Play, *everyone: Someone | None, beside: Someone | None = None) -> Battle:
    """Brings people into the battle around them, which starts if there is none."""
    battle = battles.draft(play, beside, *everyone)
    bring_into(play, battle, filter(None, everyone), beside)
    return battle


def oppose(play: Play, attacker: Someone, victim: Someone) -> Battle:
    """Brings an attacker and their victim into the battle. A newcomer never takes the other's side.

    Two who are in it keep their sides, unless there is only the one, which then splits.
    """
    if attacker.id == victim.id:
        raise Refusal(f"{attacker.name} needs someone else to fight.")
    battle = battles.draft(play, attacker, victim)
    for who, other in ((attacker, victim), (victim, attacker)):
        side = battle.sides.get(who.id) or sides.usual_side(play, battle, who)
        if who.id not in battle.sides and side == battle.sides.get(other.id):
            side = sides.new_side(battle)
        _place(play, battle, who, side)
    if len(set(battle.sides.values())) == 1:
        # Of just two, the first to have come in stays where they were.
        leaving = victim if list(battle.sides) == [attacker.id, victim.id] else attacker
        _place(play, battle, leaving, sides.new_side(battle))
    return battle


def _is_in_sight(play: Play, who: Someone) -> bool:
    """Tells whether the table can see someone. Before the first scene, anyone who is met may be at hand."""
    if not isinstance(who, Threat) or who.id in play.game.on_stage(play):
        return True
    if not any(scene.began for scene in play.peek(Scene)):
        return who.met
    return (who.pinned and who.met) or who.id in scenes.current(play).present


def engage(play: Play, attacker: Someone, victim: Someone) -> Pair:
    """Pairs two who fight. If neither is in the party's sight, their fight is offstage."""
    is_seen = _is_in_sight(play, attacker) or _is_in_sight(play, victim)
    battle = oppose(play, attacker, victim)
    if not is_seen:
        battle.offstage += [attacker.id, victim.id]
    for who in (attacker, victim):
        if who.dead:
            play.warn(who.does("is dead."))
    pair = battle.pair(attacker.id, victim.id)
    if pair is None:
        pair = battle.pair_kind(first=attacker.id, second=victim.id)
        battle.pairs.append(pair)
    return pair


def _groups(play: Play, line_up: LineUp) -> list[list[Someone]]:
    """Splits a line-up into its sides. `party` and `everyone` stand for those who are not named."""
    named = {each.id for each in line_up if isinstance(each, Someone)}
    has_sides = Mark.VS in line_up
    groups: list[dict[int, Someone]] = [{}]
    for each in line_up:
        if each is Mark.VS:
            groups.append({})
        elif isinstance(each, Someone):
            if any(each.id in group for group in groups[:-1]):
                raise Refusal(each.does("is named on two sides."))
            groups[-1][each.id] = each
        else:
            # On one side of a `vs`, "everyone" is the party and its friends, and not the bystanders.
            takes_all = each is Mark.EVERYONE and not has_sides
            for who in battles.at_hand(play, presence.current_scene(play)):
                if who.id not in named and (takes_all or sides.is_friendly(play, who)):
                    groups[-1][who.id] = who
                    named.add(who.id)
    if has_sides and not all(groups):
        raise Refusal("Name someone on each side of vs, as in: battle NAME, NAME vs NAME.")
    if line_up and not groups[0]:
        raise Refusal("Nobody is in the scene. Name who fights, as in: battle NAME vs NAME.")
    return [list(group.values()) for group in groups]


def _take_sides(play: Play, battle: Battle, groups: Sequence[Sequence[Someone]]) -> None:
    """Gives each group a side of its own. A line that names everyone also numbers the sides afresh."""
    chosen = sides.for_groups(play, battle, groups)
    pairs = list(battle.pairs)
    for group, side in zip(groups, chosen, strict=True):
        for who in group:
            _place(play, battle, who, side)
    # Two who swap sides are allies only in passing, and go on facing each other.
    battle.pairs = [p for p in pairs if p in battle.pairs or battle.sides[p.first] != battle.sides[p.second]]
    if sum(map(len, groups)) == len(battle.sides):
        battle.order = chosen


def _by_side(battle: Battle, everyone: Sequence[Someone]) -> list[list[Someone]]:
    camps = ([who for who in everyone if battle.sides[who.id] == side] for side in battle.side_names)
    return [camp for camp in camps if camp]


def _joining(play: Play, battle: Battle, newcomers: Sequence[Someone]) -> str:
    """Says who comes into a battle that is under way, and on which side."""
    said = []
    for camp in _by_side(battle, newcomers):
        first, names = camp[0], listed(who.name for who in camp)
        joins = f"{names} join the battle" if len(camp) > 1 else first.does("joins the battle")
        said.append(f"{joins}: {sides.title(play, battle, battle.sides[first.id])}")
    return "; ".join(said)


def start(play: Play, everyone: LineUp = (), set_up: Callable[[Battle], str] | None = None) -> None:
    """Starts a battle, or in one, brings more in.

    `set_up` gives the battle whatever the game's own line says of it, and returns that in words.
    """
    groups = _groups(play, everyone)
    named = [who for group in groups for who in group]
    battle = battles.draft(play, *named)
    old = play.before.find(battle.id, Battle)
    goes_on = old is not None and bool(old.in_sight or not old.offstage)
    if len(groups) > 1:
        _take_sides(play, battle, groups)
    else:
        bring_into(play, battle, named)
    as_it_was = battle.model_copy(deep=True)
    terms = f", {set_up(battle)}" if set_up else ""
    text = ("The battle goes on" if goes_on else "A battle begins") + terms
    newcomers = [who for who in named if old and who.id not in old.in_sight]
    if goes_on and newcomers and len(groups) == 1:
        text = _joining(play, battle, newcomers) + (terms if battle != as_it_was else "")
    elif named:
        # Those who come in as "everyone" were given no side, so the log says which they took.
        text += f": {_against(_by_side(battle, named) if Mark.EVERYONE in everyone else groups)}"
    play.say(BATTLE, text, *named, facts=battles.fought(battle))
    _face_or_warn(play, battle, named, len(groups) == 2 or (not goes_on and len(battle.sides) == 2))


def _against(camps: Sequence[Sequence[Someone]]) -> str:
    return ", against ".join(listed(who.name for who in camp) for camp in camps)


def _face_or_warn(play: Play, battle: Battle, named: Sequence[Someone], is_two_sided: bool) -> None:
    """Pairs up two who are named against each other. Of any other line-up, warns if someone is dead."""
    if is_two_sided and len(named) == 2 and battle.sides[named[0].id] != battle.sides[named[1].id]:
        engage(play, *named)
    elif dead := [who.name for who in named if who.dead]:
        play.warn(f"The dead are in this battle: {listed(dead)}.")


def _move_to(play: Play, battle: Battle, who: Someone, side: str) -> None:
    """Puts someone on a side, and says so."""
    if who.id not in battle.in_sight:
        words = "joins the battle"
    else:
        words = "keeps to a side" if battle.sides[who.id] == side else "changes sides"
    _place(play, battle, who, side)
    friends = [play.name(id_) for id_, own in battle.in_sight.items() if own == side and id_ != who.id]
    company = f", with {listed(friends)}" if friends else ""
    text = who.does(f"{words}: {sides.title(play, battle, side)}{company}")
    play.say(BATTLE, text, who, facts=battles.fought(battle))


def _side_of(battle: Battle, who: Someone, friend: Someone) -> str:
    people.require_two(who, friend)
    if friend.id not in battle.sides:
        raise Refusal(friend.does("is not in the battle."))
    return battle.sides[friend.id]


def join(play: Play, who: Someone, friend: Someone | None = None) -> None:
    """Brings someone into a battle, on a `friend`'s side or else on their usual one.

    It is the friend's battle, or else the one in their own scene, or else the current one. A friend who is
    in another scene, and not fighting, is simply joined there.
    """
    battle = battles.holding(play, friend.id) if friend else None
    if friend and not battle and presence.scene_of(play, friend) not in (None, presence.scene_of(play, who)):
        scenes.enter(play, who, friend)
        return
    battle = battle or battles.around(play, who) or battles.current(play)
    if battle is None:
        raise Refusal(leaving.NO_BATTLE)
    if friend is not None:
        _move_to(play, battle, who, _side_of(battle, who, friend))
    elif who.id in battle.in_sight:
        raise Refusal(who.does("is in the battle already."))
    else:
        _move_to(play, battle, who, battle.sides.get(who.id) or sides.usual_side(play, battle, who))


def _other_side(battle: Battle, who: Someone) -> str:
    if who.id not in battle.sides:
        raise Refusal(who.does("is not in the battle."))
    others = {side for side in battle.sides.values() if side != battle.sides[who.id]}
    if len(others) > 1:
        raise Refusal("Say which side: its number, or the name of someone on it.")
    return others.pop() if others else sides.new_side(battle)


def take_side(play: Play, who: Someone, side: Someone | str | None = None) -> None:
    """Moves someone to a side, given by its name, its number or anyone on it. With none, it is the other."""
    battle = battles.draft(play, who)
    if side is None:
        chosen = _other_side(battle, who)
    elif isinstance(side, Someone):
        chosen = _side_of(battle, who, side)
    else:
        chosen = sides.named(play, battle, side)
    _move_to(play, battle, who, chosen)


def face(play: Play, who: Someone, other: Someone) -> None:
    engage(play, who, other)
    play.say(
        BATTLE,
        who.does(f"faces {other.name}"),
        who,
        other,
        facts=battles.fought(battles.holding(play, who.id)),
    )


def part(play: Play, who: Someone, other: Someone) -> None:
    battle = battles.holding(play, who.id) or battles.current(play)
    if battle is None:
        raise Refusal(leaving.NO_BATTLE)
    if battle.pair(who.id, other.id) is None:
        raise Refusal(f"{who.name} and {other.name} are not facing each other.")
    battle.unpair(who.id, other.id)
    play.say(BATTLE, f"{who.name} and {other.name} part", who, other)
