"""The sheets of followers, strongholds, war-bands, spaces and mounts."""

from mc_console.view.common.actions import line_for
from mc_console.view.common.context import View
from mc_console.view.common.rows import Ask, Button, Do, Fill, Row, Span, bullet, row
from mc_rules.core.state import World
from mc_rules.core.words import listed
from mc_rules.games.fallen_empires.characters import gear, wounds
from mc_rules.games.fallen_empires.economy import holdings
from mc_rules.games.fallen_empires.model.content import pack
from mc_rules.games.fallen_empires.model.entities import Fighter, Holding, Pc, Project


def _project_rows(view: View, who: Pc, project: Project) -> list[Row]:
    if project.done:
        return [bullet(Span(f"{project.name}: finished", "dim"))]
    add = Button("add a requirement", Fill(f"{view.name(who)} requires", (("name", project.name),)))
    finish = Button("finish", Do(line_for(view, who, "finish", project.name)))
    needs = [
        Button(need.text, Do(line_for(view, who, "met", project.name, str(place))), need.met)
        for place, need in enumerate(project.needs, 1)
    ]
    return [
        bullet(Span(f"{project.name} ", "bold"), add, finish),
        *(row("    ", need, hang=6) for need in needs),
    ]


def summary_rows(view: View, who: Pc, holding: Holding, ticking: bool = False) -> list[Row]:
    """While options are being ticked it keeps to one row, so that the lists hold still under the cursor."""
    band, facts = holdings.band_of(view.world, holding), holding_facts(view.world, holding)
    facts = facts[:1] if ticking else facts
    buttons = [Button("edit", Fill(f"{view.name(who)} holding", (("holding", holding.kind),)))]
    buttons += [Button("its band", Ask("person", band.id))] if band else []
    buttons += [Button("new project", Fill(f"{view.name(who)} project"))] if holding.kind == "space" else []
    found = [row(Span(f"{holding.name} ", "head"), *buttons), *map(bullet, facts)]
    if holding.kind == "space" and not ticking and (plan := pack(view.world).holdings.get("space")):
        found.append(bullet(Span(plan.text, "dim")))
    return found + [each for project in holding.projects for each in _project_rows(view, who, project)]


def holding_facts(world: World, holding: Holding) -> list[str]:
    band, known = holdings.band_of(world, holding), holdings.features(world, holding)
    found = [
        holdings.describe(world, holding).removeprefix(holding.name.lower()).strip(" ()"),
        "; ".join(known[word].text for word in holding.options if word in known),
        "In plenty now" if holding.plenty else "",
        f"In want: {listed(holding.in_want)}" if holding.in_want else "",
        f"Notables: {holding.notables}" if holding.notables else "",
        f"Losses: {holding.losses}" if holding.losses else "",
        f"Its band's losses: {band.wounds}, {wounds.condition(world, band)}" if band and band.wounds else "",
    ]
    return [fact for fact in found if fact]


def mount_rows(view: View, who: Fighter) -> list[Row]:
    if (mount := who.mount) is None:
        return []
    name, kinds = view.name(who), pack(view.world).mounts.values()
    temper = [trait for kind in kinds if kind.name == mount.kind for trait in kind.traits]
    about = Span(f" {', '.join(filter(None, (*temper, mount.look)))} ", "dim")
    riding = Button("riding", Do(f"{name} {'dismount' if who.riding else 'ride'}"), who.riding)
    return [bullet(gear.describe_mount(mount), about, riding, Button("edit", Fill(f"{name} mount")))]
