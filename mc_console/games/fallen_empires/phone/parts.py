"""The sheet, the party and the battle, as values."""

from collections.abc import Sequence

from mc_console.games.fallen_empires.battle.pair_rows import couples
from mc_console.games.fallen_empires.economy.holding_rows import holding_facts
from mc_console.games.fallen_empires.phone import asked, creation
from mc_console.view.common.phones.parts import Fact, Group, PhoneParts, Player
from mc_console.view.common.phones.questions import Field, Question
from mc_console.view.common.rows import Tone
from mc_console.view.player import forms, sheet_fields
from mc_rules.core.business import Offer
from mc_rules.core.entities import Character, Threat
from mc_rules.core.state import World
from mc_rules.core.terms import spelled, total
from mc_rules.core.words import listed, signed
from mc_rules.games.fallen_empires.battle import reach
from mc_rules.games.fallen_empires.characters import gear, improvement, wounds
from mc_rules.games.fallen_empires.characters.armor import own_armor
from mc_rules.games.fallen_empires.characters.sheets import playbook_of
from mc_rules.games.fallen_empires.economy.keep import debts_of
from mc_rules.games.fallen_empires.model.content import HX, STATS
from mc_rules.games.fallen_empires.model.entities import Battle, Foe, Holding, Pc
from mc_rules.moves import traits
from mc_rules.sheet import values


def _wounds(world: World, who: Pc) -> Fact:
    tone: Tone = "bad" if who.wounds > wounds.light_wounds(world) or who.dying else "warn"
    note = wounds.condition(world, who) if who.wounds or who.dying else ""
    return Fact("Wounds", "", note, tone, (who.wounds, max(world.house("wounds"), who.wounds)))


def _counts(player: Player, who: Pc) -> list[Fact]:
    world, armor = player.world, own_armor(player.world, who)
    found = [
        _wounds(world, who),
        Fact("Experience", tone="good", boxes=(who.xp, world.house("xp"))),
        Fact("Armor", str(total(armor)), spelled(armor) if armor[1:] else ""),
        Fact("Keep", str(who.keep)),
    ]
    if who.full_devotion:
        renew = next(iter(forms.asking(player, "restock")), None)
        note, boxes = "With an acolyte" * who.acolyte, (who.devotion, max(who.full_devotion, who.devotion))
        found.append(Fact("Devotion", "", note, "accent", boxes, renew))
    return found


def _switches(player: Player, who: Pc) -> list[Fact]:
    found = []
    for switch in traits.switches_of(player.world, who):
        on = player.world.switched(who, switch.id)
        field = Field(switch.id, "switch", switch.name, value=on, note=switch.text)
        ask = forms.setting(player, f"switch:{switch.id}", switch.name, [field])
        found.append(Fact(switch.name, "yes" if on else "no", tone="accent" if on else "dim", ask=ask))
    return found


def _gear(player: Player, who: Pc) -> Group:
    facts = []
    for item in who.gear:
        about = "; ".join(filter(None, (gear.tags_of(item), item.look)))
        facts.append(Fact(item.name, "in hand" * (item.name == who.wielding), about, "accent"))
    if mount := who.mount:
        about = "; ".join(filter(None, (gear.describe_mount(mount), mount.look)))
        facts.append(Fact("Mount", "riding" * who.riding, about, "accent"))
    words = ["wield", *(["ride", "dismount"] if mount else []), "give", "ungear"]
    asks = [each for word in words for each in forms.asking(player, word)]
    return Group("Gear", facts, asks=[*asks, *forms.asking(player, "gear", only=["name"])])


def _debts(player: Player, who: Pc) -> Group:
    facts = []
    for debt in debts_of(player.world, who):
        owes = debt.who == who.id
        label = (
            f"You owe {player.world.name(debt.other)}" if owes else f"{player.world.name(debt.who)} owes you"
        )
        facts.append(
            Fact(label, f"{debt.amount} keep" if debt.amount else "", debt.why, "warn" if owes else "good")
        )
    return Group(
        "Debts", facts, asks=[each for w in ("pay", "owes", "forgive") for each in forms.asking(player, w)]
    )


def _holding(world: World, holding: Holding) -> Group:
    projects = [
        Fact(each.name, "finished" if each.done else listed(need.text for need in each.needs if not need.met))
        for each in holding.projects
    ]
    return Group(
        holding.name, [*(Fact("", text) for text in holding_facts(world, holding)), *projects], "prose"
    )


def _about(player: Player, who: Pc) -> list[Fact]:
    fields = [
        forms.text_field(key, key.capitalize(), getattr(who, key)) for key in ("look", "goals", "equipment")
    ]
    return [
        Fact(f.label, str(f.value), ask=forms.setting(player, f"set:{f.id}", f.label, [f])) for f in fields
    ]


def _stat(who: Pc, stat: str) -> Fact:
    lit = stat in who.highlights
    return Fact(stat, signed(who.stats.get(stat, 0)), "highlighted" * lit, "accent" if lit else "")


class FallenPhone(PhoneParts):
    def new_character(self, world: World) -> Question:
        return creation.new_character(world)

    def creation(self, player: Player) -> Sequence[Question]:
        return creation.steps(player)

    def playbook(self, world: World, who: Character) -> str:
        return playbook_of(world, world.get(who.id, Pc)).name

    def other_moves(self, player: Player) -> Sequence[str]:
        special = playbook_of(player.world, asked.pc(player)).special
        return [special] if special else []

    def sheet(self, player: Player) -> Sequence[Group]:
        world, who = player.world, asked.pc(player)
        counts, added = sheet_fields.groups(player, values.added_to(world, who), "About")
        hx = [Fact(other.name, signed(who.hx.get(other.id, 0))) for other in player.others]
        taken = [Fact(place.improvement.text) for place in improvement.sheet(world, who) if place.taken]
        return [
            Group("Stats", [_stat(who, stat) for stat in STATS], "tiles"),
            Group("", [*_counts(player, who), *counts, *_switches(player, who)]),
            Group(
                "Hx, highlighted" if HX in who.highlights else "Hx", hx, asks=forms.asking(player, "special")
            ),
            *added[:-1],
            _gear(player, who),
            *(_holding(world, holding) for holding in who.holdings),
            _debts(player, who),
            Group("Improvements", taken),
            Group("About", [*_about(player, who), *added[-1].facts], "prose"),
        ]

    def glance(self, world: World, who: Character) -> Sequence[Fact]:
        pc = world.get(who.id, Pc)
        return [_wounds(world, pc)._replace(note="dying" * pc.dying), *sheet_fields.public_facts(world, pc)]

    def threat(self, world: World, who: Threat) -> Sequence[Fact]:
        foe = world.get(who.id, Foe)
        words = [f"{foe.size} band" * foe.is_band, foe.in_hand.name.lower() if foe.in_hand else ""]
        hurt = [Fact(wounds.condition(world, foe), tone="warn")] if foe.wounds else []
        return [
            *(Fact(word, tone="dim") for word in words if word),
            *hurt,
            *sheet_fields.public_facts(world, foe),
        ]

    def scene(self, world: World) -> Sequence[Group]:
        pairs = couples(world) if world.one(Battle) else []
        facing = [
            Fact(f"{a.name} and {b.name}", reach.spacing(world, a, b).distance, tone="accent")
            for a, b in pairs
        ]
        return [Group("Battle", facing)]

    def offer(self, player: Player, offer: Offer) -> Question | None:
        return asked.offer(player, offer)

    def waiting(self, player: Player) -> Sequence[Question]:
        return asked.waiting(player)
