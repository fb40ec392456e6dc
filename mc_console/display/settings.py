"""The campaign's own pages: house rules, packs and theme; and the campaigns beside it."""

from mc_console.store.folder import campaigns
from mc_console.view.common.actions import line_for
from mc_console.view.common.context import View
from mc_console.view.common.export_formats import FORMATS
from mc_console.view.common.rows import (
    BLANK,
    Button,
    Do,
    Fill,
    Go,
    Part,
    Row,
    Span,
    bullet,
    fit,
    heading,
    hint,
    row,
    spaced,
)
from mc_rules.campaign import people
from mc_rules.core.game import HouseRule


def _house_rule(view: View, key: str, rule: HouseRule, column: int) -> Row:
    value = view.world.house(key)
    parts: list[Part]
    if rule.yes_or_no:
        parts = [Button(people.shown(bool(value)), Do(f"house {key}={people.shown(not value)}"), bool(value))]
        usual = people.shown(bool(rule.default))
    else:
        steps = [
            (label, n) for label, n in (("−", value - 1), ("+", value + 1)) if rule.least <= n <= rule.most
        ]
        parts = [Span(f"{value:>2}", "bold"), *(Button(label, Do(f"house {key}={n}")) for label, n in steps)]
        usual = str(rule.default)
    changed = Span(f" usually {usual}", "dim") if value != rule.default else None
    return row(" ", rule.text.ljust(column), *spaced(parts), changed, hang=3)


def _whence(view: View, path: str) -> Span | None:
    """Says where homebrew is read from, if that is not its own path."""
    if not (used := view.table.homebrew.get(path)) or str(used.place) == path:
        return None
    return Span(" (beside the save)" if used.place else " (the save's copy)", "dim")


def _held_edit_rows(view: View) -> list[Row]:
    if not (held := view.table.held_edit):
        return []
    accept = Fill("pack accept", (("renames", held.likeliest_renames),)) if held.gone else Do("pack accept")
    return [row("  ", Button("play the edited files", accept, tone="main"))]


def settings_rows(view: View) -> list[Row]:
    rules, packs = view.world.game.house_rules, view.world.campaign.packs
    file = view.world.campaign.game_file
    column = min(max((len(rule.text) for rule in rules.values()), default=0), view.width - 24) + 2
    return [
        *(row(Span(f"! {notice}", "warn"), hang=2) for notice in view.table.notices),
        *_held_edit_rows(view),
        heading("House rules", "kept in this campaign"),
        *(_house_rule(view, key, rule._replace(text=f"{rule.text} "), column) for key, rule in rules.items()),
        BLANK,
        *(
            (heading("Game file", "it reloads when you edit it"), bullet(file, _whence(view, file)), BLANK)
            if file
            else ()
        ),
        heading("Homebrew packs", "TOML files laid over the game's own"),
        *(
            bullet(
                pack,
                _whence(view, pack),
                " ",
                Button("remove", Do(line_for(view, None, "pack remove", pack))),
            )
            for pack in packs
        ),
        row(
            " ",
            *spaced(
                [
                    Button("add a pack", Fill("pack add")),
                    Button("reload", Do("pack reload")) if packs else None,
                ]
            ),
        ),
        BLANK,
        heading("Aliases", "this table's own words for moves, lines and people"),
        *(
            bullet(f"{word} = {meaning}", " ", Button("remove", Do(line_for(view, None, "unalias", word))))
            for word, meaning in view.world.campaign.aliases.items()
        ),
        row(" ", Button("teach a word", Fill("alias"))),
        BLANK,
        heading("This console"),
        row(
            " ",
            *spaced([Button("change theme", Do("theme")), Button("campaigns and exports", Go("campaigns"))]),
        ),
    ]


def campaigns_rows(view: View) -> list[Row]:
    longest = max(map(len, FORMATS))
    table, name = view.table, view.world.campaign.name
    others = [each for each in campaigns(table.folder) if each.path != table.path.absolute()]
    own = [
        Button("rename", Fill("rename", (("name", name),))),
        Button("copy", Fill("copy")),
        Button("back up", Do("backup")),
    ]
    found = [
        heading(name, view.world.game.name),
        hint(f" {table.path}"),
        row(" ", *spaced(own)),
        BLANK,
        heading("Export"),
        *(
            row(
                " ", Button(key, Do(f"export {key}")), Span(" " * (longest + 1 - len(key)) + each.text, "dim")
            )
            for key, each in FORMATS.items()
        ),
        row(" ", Button("another session or file", Fill("export"))),
        BLANK,
        heading("Other campaigns", "Enter switches" if others else "none yet"),
    ]
    for each in others:
        about = (
            Span(each.problem, "warn")
            if each.problem
            else Span(f"{each.game}, session {each.session}", "dim")
        )
        switch = Do(line_for(view, None, "switch", str(each.path)))
        found.append(row(" ", Span(fit(each.name, 28), "name"), " ", about, action=switch, hang=30))
    return [
        *found,
        row(" ", *spaced([Button("new campaign", Fill("campaign")), Button("open a file", Fill("switch"))])),
    ]
