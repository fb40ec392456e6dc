"""Making a character, a step at a time. Each step changes the real sheet, so nothing is lost by leaving."""

from collections.abc import Callable

from mc_console.games.generic import sheet
from mc_console.games.generic.parts import Parts
from mc_console.line.tokens import quote
from mc_console.view.common.context import Pane, Step, View
from mc_console.view.common.game_views import About
from mc_console.view.common.rows import BLANK, Button, Do, Fill, Go, Row, Span, heading, row
from mc_console.view.fields import rows as fields
from mc_rules.core.words import signed
from mc_rules.games.generic import sheets
from mc_rules.games.generic.charter import charter_of
from mc_rules.games.generic.entities import Pc
from mc_rules.games.generic.format import pack
from mc_rules.sheet import values

NEWEST = "newest"
"""What the page is about just after the line that makes a character, whose id is not known before."""
_HELP = "A name is enough to begin. Every step can be skipped, and changed later on the sheet."
_ALL = {3: "all three", 4: "all four", 5: "all five", 6: "all six"}


def _begin(view: View, playbook: str = "") -> Fill:
    at = sheets.own_kind(view.world.game, Pc).playbook_at
    given = ((at, playbook),) if playbook else ()
    return Fill("pc", given, ("name", at), Go("create", NEWEST, sheet.stats_title(view.world)))


def _first_rows(view: View) -> list[Row]:
    word = sheet.playbook_title(view.world)
    found = [
        row(
            Button("new character", _begin(view), tone="main"),
            Span(f"  A name, and any {word.lower()} you like.", "dim"),
        )
    ]
    if known := pack(view.world).known_playbooks.values():
        found += [BLANK, heading(f"{word}s")]
        for each in known:
            names = Span(f" Names: {', '.join(each.names)}", "dim") if each.names else None
            found.append(
                row(
                    Button(each.name, _begin(view, each.name)),
                    " ",
                    Span(each.text[:200], "dim"),
                    names,
                    hang=2,
                )
            )
    if playing := view.world.in_play(Pc):
        found += [BLANK, heading("Or carry on with")]
        found += [row(" ", sheet.title(who), action=Go("create", who.id)) for who in playing]
    return found


def _stats(view: View, who: Pc) -> list[Row]:
    world, name = view.world, view.name(who)
    charter, known = charter_of(world), pack(world).playbook(who.playbook_name)
    top = charter.game.stat_limits.max
    note = "  Or press + and - on a row." + ("" if top is None else f" The rules stop at {signed(top)}.")
    found = [
        row(
            Button(
                f"type {_ALL.get(len(charter.stats), 'them in')}", Fill(f"{name} set", only=world.game.stats)
            ),
            Span(note, "dim"),
        )
    ]
    for place, line in enumerate(known.stats if known else (), 1):
        text = "  ".join(f"{world.game.stat_name(stat)} {signed(value)}" for stat, value in line.items())
        is_theirs = all(who.stats.get(stat) == value for stat, value in line.items())
        found.append(row(Button(text, Do(f"{name} set stats={place}"), is_theirs), hang=4))
    found.append(BLANK)
    for key, stat in charter.stats.items():
        value, term = who.stats.get(key, 0), pack(world).terms.get(key, stat)
        down, up = (Do(f"{name} set {key}={value + by}") for by in (-1, 1))
        least, most = charter.stat_limits(key)
        limit = (
            most
            if most is not None and value > most
            else least
            if least is not None and value < least
            else None
        )
        about = (
            Span(term.text, "dim") if limit is None else Span(f"Past the limit of {signed(limit)}.", "warn")
        )
        found.append(fields.stepper(stat.name, signed(value), down, up, about))
    return found


def _playbook(view: View, who: Pc) -> list[Row]:
    found = [sheet.playbook_row(view, who)]
    if (known := pack(view.world).playbook(who.playbook_name)) and known.moves:
        chosen = sum(key in who.moves for key in known.moves)
        found += [BLANK, heading("Its moves", f"choose {known.choose}; {chosen} chosen")]
        for move in map(view.world.move, known.moves):
            has = move.id in who.moves
            line = f"{view.name(who)} {'untake' if has else 'take'} {quote(move.id)}"
            found.append(row(Button(move.name, Do(line), has), " ", Span(move.text, "dim"), hang=4))
    return [*found, *sheet.move_rows(view, who)]


def page(view: View, parts: Parts, about: About) -> Pane:
    everyone = view.world.all(Pc)
    who = everyone[-1] if about == NEWEST and everyone else next((w for w in everyone if w.id == about), None)
    if who is None:
        return Pane(lambda view: "New character", _HELP, _first_rows)

    def step(name: str, rows: Callable[[View, Pc], list[Row]], done: Callable[[View, Pc], object]) -> Step:
        def now(view: View) -> Pc:
            return view.world.get(who.id, Pc)

        return Step(name, lambda view: rows(view, now(view)), lambda view: bool(done(view, now(view))))

    def ties(view: View, who: Pc) -> list[Row]:
        return fields.rows(view, who, sheet.ties_of(view.world, who))[1:]

    def details(view: View, who: Pc) -> list[Row]:
        own = [
            f for f in values.fields_of(view.world, who).values() if f.type != "ties" and f.attribute != "xp"
        ]
        return [*fields.rows(view, who, own), *parts.field_rows(view, who), *sheet.gear_rows(view, who)]

    def is_filled_in(view: View, who: Pc) -> bool:
        own = [field for field in values.fields_of(view.world, who).values() if field.type == "text"]
        return bool(who.gear or who.sheet or any(values.text(field, who) for field in own))

    def review(view: View, who: Pc) -> list[Row]:
        ways = (
            Button("to the table", Go(""), tone="main"),
            Span(" "),
            Button("another character", _begin(view)),
        )
        return [row(*ways), *sheet.rows(view, parts, who)[1:]]

    steps = [
        step(sheet.stats_title(view.world), _stats, lambda view, who: any(who.stats.values())),
        step(sheet.playbook_title(view.world), _playbook, lambda view, who: who.moves),
        *[step("Ties", ties, lambda view, who: any(values.every_tie(view.world, who)))]
        * bool(ties(view, who)),
        step(parts.details, details, is_filled_in),
        step("Sheet", review, lambda view, who: False),
    ]
    return Pane(
        lambda view: f"Creating {view.world.name(who.id)}",
        _HELP,
        steps=tuple(steps),
        bookmark=f"create-{who.id}",
    )
