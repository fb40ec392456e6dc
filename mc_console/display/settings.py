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


def _buttons(*buttons: Button | None) -> Row:
    return row(" ", *spaced(buttons))


def _house_rule_rows(view: View) -> list[Row]:
    rules = view.world.game.house_rules
    longest = max((len(rule.text) for rule in rules.values()), default=0)
    column = min(longest, view.width - 24) + 2
    rows = [
        _house_rule(view, key, rule._replace(text=f"{rule.text} "), column) for key, rule in rules.items()
    ]
    return [heading("House rules", "kept in this campaign"), *rows, BLANK]


def _game_file_rows(view: View) -> list[Row]:
    file = view.world.campaign.game_file
    if not file:
        return []
    return [heading("Game file", "it reloads when you edit it"), bullet(file, _whence(view, file)), BLANK]


def _pack_rows(view: View) -> list[Row]:
    packs = view.world.campaign.packs
    rows = [heading("Homebrew packs", "TOML files laid over the game's own")]
    for pack in packs:
        remove = Button("remove", Do(line_for(view, None, "pack remove", pack)))
        rows.append(bullet(pack, _whence(view, pack), " ", remove))
    reload = Button("reload", Do("pack reload")) if packs else None
    return [*rows, _buttons(Button("add a pack", Fill("pack add")), reload), BLANK]


def _alias_rows(view: View) -> list[Row]:
    rows = [heading("Aliases", "this table's own words for moves, lines and people")]
    for word, meaning in view.world.campaign.aliases.items():
        remove = Button("remove", Do(line_for(view, None, "unalias", word)))
        rows.append(bullet(f"{word} = {meaning}", " ", remove))
    return [*rows, _buttons(Button("teach a word", Fill("alias"))), BLANK]


def settings_rows(view: View) -> list[Row]:
    return [
        *(row(Span(f"! {notice}", "warn"), hang=2) for notice in view.table.notices),
        *_held_edit_rows(view),
        *_house_rule_rows(view),
        *_game_file_rows(view),
        *_pack_rows(view),
        *_alias_rows(view),
        heading("This console"),
        _buttons(Button("change theme", Do("theme")), Button("campaigns and exports", Go("campaigns"))),
    ]


def _export_rows() -> list[Row]:
    longest = max(map(len, FORMATS))
    rows = [heading("Export")]
    for key, each in FORMATS.items():
        padding = " " * (longest + 1 - len(key))
        rows.append(row(" ", Button(key, Do(f"export {key}")), Span(padding + each.text, "dim")))
    return [*rows, _buttons(Button("another session or file", Fill("export"))), BLANK]


def _other_campaign_rows(view: View) -> list[Row]:
    others = [each for each in campaigns(view.table.folder) if each.path != view.table.path.absolute()]
    rows = [heading("Other campaigns", "Enter switches" if others else "none yet")]
    for each in others:
        if each.problem:
            about = Span(each.problem, "warn")
        else:
            about = Span(f"{each.game}, session {each.session}", "dim")
        switch = Do(line_for(view, None, "switch", str(each.path)))
        rows.append(row(" ", Span(fit(each.name, 28), "name"), " ", about, action=switch, hang=30))
    return [*rows, _buttons(Button("new campaign", Fill("campaign")), Button("open a file", Fill("switch")))]


def campaigns_rows(view: View) -> list[Row]:
    name = view.world.campaign.name
    rename = Button("rename", Fill("rename", (("name", name),)))
    return [
        heading(name, view.world.game.name),
        hint(f" {view.table.path}"),
        _buttons(rename, Button("copy", Fill("copy")), Button("back up", Do("backup"))),
        BLANK,
        *_export_rows(),
        *_other_campaign_rows(view),
    ]
