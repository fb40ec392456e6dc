"""The sheet, the party and the battle, as values."""

from collections.abc import Sequence

from mc_console.fields import sheet_fields
from mc_console.games.fallen_empires.battle.pair_rows import couples
from mc_console.games.fallen_empires.economy.holding_rows import holding_facts
from mc_console.games.fallen_empires.phone import asked
from mc_console.games.shared import phone
from mc_console.games.shared.phone import SheetPhone
from mc_console.view.asking import forms
from mc_console.view.common.phone_parts import Group, Player, SheetValue
from mc_console.view.common.questions import Question
from mc_console.view.common.rows import Tone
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
from mc_rules.games.fallen_empires.model.content import HX
from mc_rules.games.fallen_empires.model.entities import Battle, Foe, Holding, Pc
from mc_rules.sheet import values


def _wounds(world: World, who: Pc) -> SheetValue:
    tone: Tone = "bad" if who.wounds > wounds.light_wounds(world) or who.dying else "warn"
    note = wounds.condition(world, who) if who.wounds or who.dying else ""
    return SheetValue("Wounds", "", note, tone, (who.wounds, max(world.house("wounds"), who.wounds)))


def _counts(player: Player, who: Pc) -> list[SheetValue]:
    world, armor = player.world, own_armor(player.world, who)
    found = [
        _wounds(world, who),
        SheetValue("Experience", tone="good", boxes=(who.xp, world.house("xp"))),
        SheetValue("Armor", str(total(armor)), spelled(armor) if armor[1:] else ""),
        SheetValue("Keep", str(who.keep)),
    ]
    if who.full_devotion:
        renew = next(iter(forms.asking(player, "restock")), None)
        note, boxes = "With an acolyte" * who.acolyte, (who.devotion, max(who.full_devotion, who.devotion))
        found.append(SheetValue("Devotion", "", note, "accent", boxes, renew))
    return found


def _gear(player: Player, who: Pc) -> Group:
    facts = []
    for item in who.gear:
        about = "; ".join(filter(None, (gear.tags_of(item), item.look)))
        facts.append(SheetValue(item.name, "in hand" * (item.name == who.wielding), about, "accent"))
    if mount := who.mount:
        about = "; ".join(filter(None, (gear.describe_mount(mount), mount.look)))
        facts.append(SheetValue("Mount", "riding" * who.riding, about, "accent"))
    asks = phone.buttons(player, "wield", *(["ride", "dismount"] if mount else []), "give", "ungear")
    return Group("Gear", facts, asks=[*asks, *forms.asking(player, "gear", only=["name"])])


def _debts(player: Player, who: Pc) -> Group:
    facts = []
    for debt in debts_of(player.world, who):
        owes = debt.who == who.id
        label = (
            f"You owe {player.world.name(debt.other)}" if owes else f"{player.world.name(debt.who)} owes you"
        )
        facts.append(
            SheetValue(
                label, f"{debt.amount} keep" if debt.amount else "", debt.why, "warn" if owes else "good"
            )
        )
    return Group("Debts", facts, asks=phone.buttons(player, "pay", "owes", "forgive"))


def _holding(world: World, holding: Holding) -> Group:
    projects = [
        SheetValue(
            each.name, "finished" if each.done else listed(need.text for need in each.needs if not need.met)
        )
        for each in holding.projects
    ]
    return Group(
        holding.name, [*(SheetValue("", text) for text in holding_facts(world, holding)), *projects], "prose"
    )


class FallenPhone(SheetPhone[Pc]):
    def other_moves(self, player: Player) -> Sequence[str]:
        special = playbook_of(player.world, asked.pc(player)).special
        return [special] if special else []

    def sheet(self, player: Player) -> Sequence[Group]:
        world, who = player.world, asked.pc(player)
        fields = [f for f in values.fields_of(world, who).values() if f.type == "text" or not f.attribute]
        counts, (*added, about) = sheet_fields.groups(player, fields, "About")
        hx = [SheetValue(other.name, signed(who.hx.get(other.id, 0))) for other in player.others]
        taken = [SheetValue(place.improvement.text) for place in improvement.sheet(world, who) if place.taken]
        return [
            phone.stats(player, who.highlights),
            Group("", [*_counts(player, who), *counts, *phone.switches(player)]),
            Group(
                "Hx, highlighted" if HX in who.highlights else "Hx", hx, asks=phone.buttons(player, "special")
            ),
            *added,
            _gear(player, who),
            *(_holding(world, holding) for holding in who.holdings),
            _debts(player, who),
            Group("Improvements", taken),
            about,
        ]

    def glance(self, world: World, who: Character) -> Sequence[SheetValue]:
        pc = world.get(who.id, Pc)
        return [_wounds(world, pc)._replace(note="dying" * pc.dying), *super().glance(world, pc)]

    def threat(self, world: World, who: Threat) -> Sequence[SheetValue]:
        foe = world.get(who.id, Foe)
        words = [f"{foe.size} band" * foe.is_band, foe.in_hand.name.lower() if foe.in_hand else ""]
        hurt = [SheetValue(wounds.condition(world, foe), tone="warn")] if foe.wounds else []
        return [*(SheetValue(word, tone="dim") for word in words if word), *hurt, *super().threat(world, foe)]

    def scene(self, world: World) -> Sequence[Group]:
        pairs = couples(world) if world.one(Battle) else []
        facing = [
            SheetValue(f"{a.name} and {b.name}", reach.spacing(world, a, b).distance, tone="accent")
            for a, b in pairs
        ]
        return [Group("Battle", facing)]

    def offer(self, player: Player, offer: Offer) -> Question | None:
        return asked.offer(player, offer)

    def waiting(self, player: Player) -> Sequence[Question]:
        return asked.waiting(player)
