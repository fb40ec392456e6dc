"""Describes followers, strongholds, war-bands, spaces and mounts, as parts of a sheet."""

from mc_console.line.tokens import quote
from mc_console.view.common.rows import Ask
from mc_console.view.common.sheets import Boxes, Control, OwnForm, OwnLine, SheetEntry, SheetPart, Tick
from mc_rules.core.state import World
from mc_rules.core.words import listed
from mc_rules.games.fallen_empires.characters import mounts, wounds
from mc_rules.games.fallen_empires.economy import holdings
from mc_rules.games.fallen_empires.model.content import pack
from mc_rules.games.fallen_empires.model.entities import Fighter, Holding, Project


def _project(project: Project) -> SheetEntry:
    if project.done:
        return SheetEntry(project.name, "finished", tone="dim")
    name = quote(project.name, always=True)
    needs = tuple(
        Tick(need.text, Boxes(1 if need.met else 0, 1), action=OwnLine(f"met {name} {place}"))
        for place, need in enumerate(project.needs, 1)
    )
    add = Control("add a requirement", OwnForm("requires", (("name", project.name),)))
    unmet = listed(need.text for need in project.needs if not need.met)
    value = f"needs {unmet}" if unmet else "is under way"
    return SheetEntry(
        project.name, value, ticks=needs, controls=(add, Control("finish", OwnLine(f"finish {name}")))
    )


def _facts(world: World, holding: Holding) -> list[str]:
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


def describe(world: World, holding: Holding, is_brief: bool = False) -> SheetPart:
    """Describes a holding. While its options are ticked it `is_brief`, so that the lists hold still."""
    facts = _facts(world, holding)
    entries = [SheetEntry("", fact) for fact in (facts[:1] if is_brief else facts)]
    controls = [Control("edit", OwnForm("holding", (("holding", holding.kind),)))]
    if band := holdings.band_of(world, holding):
        controls.append(Control("its band", Ask("person", band.id)))
    if holding.kind == "space":
        controls.append(Control("new project", OwnForm("project")))
        if not is_brief and (plan := pack(world).holdings.get("space")):
            entries.append(SheetEntry("", plan.text, tone="dim"))
    entries += map(_project, holding.projects)
    return SheetPart("holdings", holding.name, tuple(entries), "list", controls=tuple(controls))


def mount_entries(world: World, who: Fighter) -> list[SheetEntry]:
    if (mount := who.mount) is None:
        return []
    temper = [
        trait for kind in pack(world).mounts.values() if kind.name == mount.kind for trait in kind.traits
    ]
    riding = Control("riding", OwnLine("dismount" if who.riding else "ride"), who.riding)
    entry = SheetEntry(
        f"Mount: {mounts.describe(mount)}",
        "riding" if who.riding else "",
        ", ".join(filter(None, (*temper, mount.look))),
        tone="accent",
        controls=(riding, Control("edit", OwnForm("mount"))),
    )
    return [entry]
