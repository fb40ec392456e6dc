"""The sheets of followers, strongholds, war-bands, spaces and mounts."""

from mc_console.line.tokens import quote
from mc_console.view.common.actions import line_for
from mc_console.view.common.context import View
from mc_console.view.common.rows import BLANK, Ask, Button, Do, Fill, Row, Span, bullet, hint, row
from mc_rules.core.state import World
from mc_rules.core.words import listed, signed
from mc_rules.games.fallen_empires.characters import gear, tallies, wounds
from mc_rules.games.fallen_empires.characters.sheets import playbook_of
from mc_rules.games.fallen_empires.characters.tallies import Tally
from mc_rules.games.fallen_empires.economy import holdings
from mc_rules.games.fallen_empires.model.content import Feature, pack
from mc_rules.games.fallen_empires.model.entities import Fighter, Holding, Pc, Project


def tally_heading(tally: Tally) -> Row:
    return row(
        Span(tally.name, "head"), Span(f"  {'✓ ' * tally.right}{tally}", "good" if tally.right else "warn")
    )


def toggled(words: str, word: str, group: tuple[str, ...] = ()) -> str:
    """A look with one word turned on or off. It replaces any other of its `group`."""
    had = [each.strip() for each in words.split(",") if each.strip()]
    kept = [each for each in had if each != word and each not in group]
    return ", ".join(kept if word in had else [*kept, word])


def has(words: str, word: str) -> bool:
    return word in (each.strip() for each in words.split(","))


def option_changes(option: Feature) -> str:
    numbers = {
        name: getattr(option, name) for name in ("fortune", "keep", "defences", "stables", "harm", "armor")
    }
    parts = [f"{signed(n)} {'mounts' if name == 'stables' else name}" for name, n in numbers.items() if n]
    parts += [
        option.size or "",
        *option.qualities,
        *(f"no longer {word}" for word in (*option.ends_qualities, *option.ends_wants)),
    ]
    parts += [*(f"plenty: {gift}" for gift in option.gifts), *(f"want: {want}" for want in option.wants)]
    return ", ".join(filter(None, parts))


def option_rows(view: View, who: Pc, holding: Holding) -> list[Row]:
    """Each list with its count, under the totals that the ticks add up to."""
    found = []
    lists = pack(view.world).lists_of(holding.plan)
    for choices, tally in zip(lists, tallies.options(view.world, holding), strict=True):
        found.append(tally_heading(tally))
        ticks = {}
        for option in choices.options:
            on = option.word in holding.options
            ticks[option] = Button(
                option.text,
                Do(line_for(view, who, "erase" if on else "option", holding.kind, option.word)),
                on,
            )
        if any(map(option_changes, choices.options)):
            found += [
                row(tick, Span(f"  {option_changes(option)}", "dim"), hang=4)
                for option, tick in ticks.items()
            ]
            found.append(row(Span("  Now: ", "accent"), holdings.describe(view.world, holding), hang=4))
        else:
            found.append(row(*ticks.values()))
    return found


def _project_rows(view: View, who: Pc, project: Project) -> list[Row]:
    if project.done:
        return [bullet(Span(f"{project.name}: finished", "dim"))]
    add = Button("add a requirement", Fill(f"{view.name(who)} requires", (("name", project.name),)))
    found = [
        bullet(
            Span(f"{project.name} ", "bold"),
            add,
            Button("finish", Do(line_for(view, who, "finish", project.name))),
        )
    ]
    for place, need in enumerate(project.needs, 1):
        found.append(
            row(
                "    ",
                Button(need.text, Do(line_for(view, who, "met", project.name, str(place))), need.met),
                hang=6,
            )
        )
    return found


def summary_rows(view: View, who: Pc, holding: Holding, ticking: bool = False) -> list[Row]:
    """While options are being ticked it keeps to one row, so that the lists hold still under the cursor."""
    band, facts = holdings.band_of(view.world, holding), holding_facts(view.world, holding)
    facts = facts[:1] if ticking else facts
    buttons = [Button("edit", Fill(f"{view.name(who)} holding", (("holding", holding.kind),)))]
    buttons += [Button("its band", Ask("person", band.id))] if band else []
    buttons += [Button("new project", Fill(f"{view.name(who)} project"))] if holding.kind == "space" else []
    found = [
        row(Span(f"{holding.name} ", "head"), *buttons),
        *map(bullet, facts),
    ]
    if holding.kind == "space" and not ticking and (plan := pack(view.world).holdings.get("space")):
        found.append(bullet(Span(plan.text, "dim")))
    return found + [each for project in holding.projects for each in _project_rows(view, who, project)]


def holding_facts(world: World, holding: Holding) -> list[str]:
    band, known = holdings.band_of(world, holding), holdings.features(world, holding)
    found = [holdings.describe(world, holding).removeprefix(holding.name.lower()).strip(" ()")]
    found += ["; ".join(known[word].text for word in holding.options if word in known)]
    found += [
        "In plenty now" if holding.plenty else "",
        f"In want: {listed(holding.in_want)}" if holding.in_want else "",
    ]
    found += [
        f"Notables: {holding.notables}" if holding.notables else "",
        f"Losses: {holding.losses}" if holding.losses else "",
    ]
    found += [
        f"Its band's losses: {band.wounds}, {wounds.condition(world, band)}" if band and band.wounds else ""
    ]
    return [fact for fact in found if fact]


def mount_rows(view: View, who: Fighter, choosing: bool = False) -> list[Row]:
    name, mount, content = view.name(who), who.mount, pack(view.world)
    found = []
    if choosing:
        kinds = [
            Button(kind.name, Do(f"{name} mount {key}"), bool(mount and mount.kind == kind.name))
            for key, kind in content.mounts.items()
        ]
        found = [tally_heading(tallies.mount(who)), row(*kinds)]
    if mount is None:
        return found
    temper = [trait for kind in content.mounts.values() if kind.name == mount.kind for trait in kind.traits]
    riding = Button("riding", Do(f"{name} {'dismount' if who.riding else 'ride'}"), who.riding)
    found.append(
        bullet(
            gear.describe_mount(mount),
            Span(f" {', '.join(filter(None, (*temper, mount.look)))} ", "dim"),
            riding,
            Button("edit", Fill(f"{name} mount")),
        )
    )
    if choosing:
        looks = [
            Button(
                word,
                Do(f"{name} mount look={quote(toggled(mount.look, word), always=True)}"),
                has(mount.look, word),
            )
            for word in content.mount_looks
        ]
        found += [tally_heading(tallies.mount_looks(sum(bool(look.on) for look in looks))), row(*looks)]
    return found


def rows(view: View, who: Pc) -> list[Row]:
    """Everything that a PC holds, ready to change."""
    found = mount_rows(view, who, choosing=True) if who.mount or playbook_of(view.world, who).mount else []
    for holding in who.holdings:
        found += [BLANK, *summary_rows(view, who, holding, ticking=True), *option_rows(view, who, holding)]
    more = row(
        Button("Gain a holding", Fill(f"{view.name(who)} gain")),
        Button("Get a mount", Fill(f"{view.name(who)} mount", only=("kind",))),
    )
    return [
        *(found[found[0] == BLANK :] if found else [hint("This playbook starts with no holding or mount.")]),
        BLANK,
        more,
    ]
