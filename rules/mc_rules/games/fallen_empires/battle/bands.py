"""Bands in a fight: who goes with whom, and the PCs who fight inside one."""

from mc_rules.battle import battles, joining
from mc_rules.core.entities import Someone
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.games.fallen_empires.model.entities import Fighter, Foe, Pc


def companions(world: World, who: Someone) -> list[Someone]:
    """Lists a band's leader and the PCs inside it, or the bands that someone leads or is inside."""
    if isinstance(who, Foe) and who.is_band:
        inside = [pc for pc in world.peek(Pc) if pc.band == who.id]
        found = [world.find(who.leader, Someone), *inside]
    else:
        led = [foe for foe in world.peek(Foe) if foe.leader == who.id and foe.is_band]
        found = [world.find(who.band, Someone) if isinstance(who, Pc) else None, *led]
    by_id = {each.id: each for each in found if each and not each.removed and each.id != who.id}
    return list(by_id.values())


def with_the_party(world: World) -> list[Foe]:
    """Lists the bands that PCs lead. One that fights against its leader is a threat like any other."""
    found = []
    for band in world.peek(Foe):
        leader = world.find(band.leader, Pc) if band.is_band and not (band.dead or band.away) else None
        if leader and leader.in_play:
            battle = battles.holding(world, band.id)
            if battle is None or battle.sides.get(leader.id) in (None, battle.sides[band.id]):
                found.append(band)
    return found


def join(play: Play, who: Pc, band: Fighter | None = None, role: str | None = None) -> None:
    """Puts a PC inside a band, and on its side. With no band named, it is joining the battle."""
    if not (isinstance(band, Foe) and band.is_band):
        if band and (role or not battles.going_on(play)):
            raise Refusal(f"{band.name} is not a band.")
        if role:
            raise Refusal("Say which band, as in: join BAND lead.")
        joining.join(play, who, band)
        return
    who.band, who.leading = band.id, role == "lead"
    place = "at the head" if who.leading else "in the ranks"
    play.say("battle", f"{who.name} fights {place} of {band.name}", who, band)
    battle = battles.holding(play, band.id)
    if battle and band.id in battle.in_sight and battle.sides.get(who.id) != battle.sides[band.id]:
        joining.join(play, who, band)


def leave(play: Play, who: Pc, band: Fighter | None = None) -> None:
    if who.band is None or (band and band.id != who.band):
        raise Refusal(f"{who.name} is not in {band.name if band else 'a band'}.")
    play.say("battle", f"{who.name} leaves {play.name(who.band)}", who)
    who.band, who.leading = None, False
