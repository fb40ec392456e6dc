"""Mounts: having one, riding it, and whose speed counts in a chase."""

import re
from typing import Any

from mc_rules.campaign import people
from mc_rules.core.entities import Threat
from mc_rules.core.pack_format import by_id_or_name
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.words import exactly, signed, with_article
from mc_rules.games.fallen_empires.model.content import MountKind, pack
from mc_rules.games.fallen_empires.model.entities import Fighter, Foe, Mount, Pc


def _say(play: Play, who: Fighter, text: str) -> None:
    play.say("gear", text, who, private=isinstance(who, Threat))


def of_kind(kind: MountKind) -> Mount:
    return Mount(kind=kind.name, **kind.model_dump(include={"fast", "strong", "hungry", "harm", "armor"}))


def kind_called(world: World, name: str) -> MountKind | None:
    """Returns the kind of mount that a name such as "horse", "a horse" or "horses" means."""
    kinds, word = by_id_or_name(pack(world).mounts.values()), re.sub(r"(?i)^(an?|the) ", "", name)
    found = exactly(word, kinds) or exactly(word.removesuffix("s"), kinds)
    return kinds[found[0]] if found else None


def mount_of(who: Fighter) -> Mount:
    """Returns someone's own mount, or refuses if they have none."""
    if who.mount is None:
        raise Refusal(f"{who.name} has no mount. Give them one with: mount horse.")
    return who.mount


def ridden(world: World, who: Fighter) -> Mount | None:
    """Returns someone's own mount. A band that began mounted rides mounts like its leader's."""
    leader = world.find(who.leader, Pc) if isinstance(who, Foe) and who.riding and not who.mount else None
    if leader is None:
        return who.mount
    plans = [pack(world).holdings.get(held.plan) for held in leader.holdings if held.band == who.id]
    return leader.mount if any(plan and plan.start.mounted for plan in plans) else None


def in_a_chase(world: World, who: Fighter) -> Mount | None:
    """Returns what someone rides. With no mount, it is the one kind that their gear or description names."""
    if mount := ridden(world, who):
        return mount
    written = [*(item.name for item in who.gear), who.description if isinstance(who, Foe) else ""]
    kinds = (kind_called(world, word) for word in set(re.findall(r"\w+", " ".join(written))))
    named = {kind.id: kind for kind in kinds if kind}
    return of_kind(*named.values()) if len(named) == 1 else None


def describe(mount: Mount) -> str:
    numbers = f"fast {signed(mount.fast)}, strong {signed(mount.strong)}, hungry {signed(mount.hungry)}"
    hurt = f", {mount.wounds} wounds" if mount.wounds else ""
    return f"{mount.kind} ({numbers}, {mount.harm} harm, {mount.armor} armor{hurt})"


def stable(play: Play, who: Fighter, kind: MountKind | str | None = None, **fields: Any) -> None:
    """Gives someone a mount, or changes its numbers. With the kind `none`, they lose it."""
    if isinstance(kind, str):
        who.mount, who.riding = None, False
        _say(play, who, f"{who.name} has no mount")
        return
    if kind:
        who.mount = of_kind(kind)
    elif not fields:
        raise Refusal(f"Say what kind of mount: {', '.join(pack(play).mounts)}.")
    who.mount = mount_of(who).model_copy(update=fields)
    _say(play, who, f"{who.name}'s mount: {describe(who.mount)}")


def provide(play: Play, who: Fighter, kind: MountKind) -> None:
    """Sees that someone has a mount of this kind. One that they have already keeps its numbers."""
    had = who.mount
    if had and had.kind == kind.name:
        return
    stable(play, who, kind)
    if had:
        play.warn(f"It takes the place of {who.name}'s {had.kind.lower()}.")


def ride(play: Play, who: Fighter, riding: bool, kind: MountKind | None = None) -> None:
    """Puts someone in the saddle, or on foot. The `kind` that they ride becomes their mount."""
    who.riding = riding
    play.say("gear", who.does("rides" if riding else "is on foot"), who)
    if kind:
        provide(play, who, kind)
    if riding and isinstance(who, Pc) and not who.mount:
        play.warn(f"{who.name} owns no mount, so this one adds no speed or strength.")


def hand_over(play: Play, who: Fighter, other: Fighter) -> None:
    """Gives someone's mount to another, with its numbers and its wounds."""
    mount = mount_of(who)
    if other.mount:
        play.warn(f"It takes the place of {other.name}'s {other.mount.kind.lower()}.")
    other.mount, who.mount, who.riding = mount, None, False
    name = with_article(mount.kind.lower())
    is_offstage = isinstance(who, Threat) and isinstance(other, Threat)
    facts = people.passed(who, mount.kind, other)
    play.say("gear", people.passing(who, name, other), who, other, private=is_offstage, facts=facts)
