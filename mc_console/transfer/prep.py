"""The MC's own sheet: where things stand, every threat, custom moves and secrets."""

from mc_console.transfer import markdown
from mc_console.view.common.context import ReadOnlyTable, View
from mc_console.view.moves import reference
from mc_console.view.prep import clocks, custom, threat_page
from mc_console.view.story import last_time
from mc_rules.campaign import threats
from mc_rules.core.entities import HOURS, CustomMove, Threat


def _threat(table: ReadOnlyTable, who: Threat) -> list[str]:
    world = table.world
    fields = {
        "Numbers": " ".join("".join(span.text for span in table.views.threat_numbers(world, who)).split()),
        "Kind": who.kind,
        "Impulse": who.impulse,
        "Description": who.description,
        "Cast": who.cast,
        "On the map": threat_page.place_of(who),
        "Ally": who.ally,
        "Linked to": ", ".join(other.name for other in threats.links_of(world, who)),
    }
    lines = [f"{label}: {value}" for label, value in fields.items() if value]
    blocks = [
        markdown.heading(3, threat_page.title(who) + (" · in the scene" if who.pinned else "")),
        markdown.bullets([*lines, *(f"At stake: {question}" for question in who.stakes)]),
    ]
    for clock in who.clocks:
        segments = [
            f"{'●' if hour <= clock.hour else '○'} {hour}:00 {text}"
            for hour, text in zip(HOURS[1:], clock.lines, strict=True)
        ]
        blocks += markdown.section(4, f"{clock.name}: {clock.hour}:00, {clocks.outlook(clock)}", segments)
    return blocks


def _custom(table: ReadOnlyTable, written: CustomMove) -> list[str]:
    world, move = table.world, written.move
    title = move.name + (f", a love letter for {world.name(written.letter_to)}" if written.letter_to else "")
    lines = [
        f"Threat: {world.name(written.threat)}" if written.threat else "",
        reference.rolled_with(View(table), move),
    ]
    said = [" ".join(each.text.split()) for each in reference.move_text(move)]
    return [markdown.heading(3, title), markdown.bullets([*lines, *said])]


def _secrets(table: ReadOnlyTable, session: int | None) -> list[str]:
    entries = table.log.entries(table.log.find(session=session, kind="secret"))
    return [f"Session {n.session}: {e.text}" for n in entries for e in n.events if e.kind == "secret"]


def write(table: ReadOnlyTable, session: int | None = None) -> str:
    """The prep as it stands now. With `session`, only that session's secrets are listed."""
    world = table.world
    parts = {
        "Where things stand": [
            block
            for title, lines in last_time.sections(View(table))
            for block in markdown.section(3, title, lines)
        ],
        "Threats": [block for who in threats.in_order(world) for block in _threat(table, who)],
        "Custom moves": [block for each in custom.written(View(table)) for block in _custom(table, each)],
        "Secrets": [markdown.bullets(_secrets(table, session))],
        f"{world.game.mc} moves": [markdown.bullets(world.content.mc_moves)],
    }
    blocks = [markdown.heading(1, f"{world.campaign.name}: prep"), f"For the {world.game.mc}'s eyes only."]
    for title, body in parts.items():
        blocks += [markdown.heading(2, title), *body] if any(body) else []
    return markdown.document(blocks)
