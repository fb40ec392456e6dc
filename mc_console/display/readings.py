"""The list of what a line could mean. One digit plays a reading, so each says what it does and who sees."""

from mc_console.display import who_sees
from mc_console.display.feedback import ARROW, ASIDES, KEEP, audiences, preview_rows
from mc_console.line.completion import Completion
from mc_console.line.draft import JOINER
from mc_console.store.log import REVISION
from mc_console.talk.refusals import Readings
from mc_console.view.common.context import View
from mc_console.view.common.replies import Preview
from mc_console.view.common.rows import Action, Choose, Do, MenuItem, Row, Span, hint, row
from mc_rules.core.play import UNTHROWN

_DETAIL_LINES = 6


def _headline(preview: Preview, view: View) -> list[Span]:
    """Words a preview in a line. Dice and the audience come first, since its end may be cut off."""
    if preview.refusal:
        return [Span("Cannot be played ", "warn"), ARROW, Span(str(preview.refusal))]
    if preview.dice:
        return [Span("Asks for dice · Players see ", "warn"), ARROW, Span(preview.dice.headline)]
    if preview.unfinished or (preview.events and preview.events[0].kind == REVISION):
        words = preview.message or " · ".join(event.text for event in preview.events)
        return [Span("For all who saw it ", "warn"), ARROW, Span(words)]
    if not preview.events:
        return [Span(" ".join(preview.message.split()) or "Changes nothing")]
    (audience, events), *_ = audiences(who_sees.of(view.world, preview.events, preview.changes), view)
    deeds = [event for event in events if event.kind not in ASIDES] or events
    said = [
        audience if audience.tone == "secret" else Span(audience.text, "warn"),
        ARROW,
        Span(" · ".join(event.text for event in deeds)),
    ]
    if any(UNTHROWN in event.data for event in preview.events):
        said.insert(0, Span("The app rolls the dice · ", "bad"))
    return said


def choice(several: Readings, view: View, then: Action | None = None) -> Choose:
    """Previews every reading, and so is for the moment at which the list opens. The last item is the note."""
    items: list[MenuItem] = []
    details: dict[str, list[Row]] = {}
    for line in several.readings:
        key, preview = str(len(items) + 1), view.table.preview(line)._replace(strict="")
        details[key] = preview_rows(preview, Completion(0, []), view, _DETAIL_LINES)
        whole = line
        if several.story:
            whole = f"{line}{JOINER}{several.story}"
            details[key].append(hint("Your sentence is kept too, privately."))
        play = Do(whole, then, lesson=several.lessons.get(line, ""))
        items.append(MenuItem(line, play, key=key, headline=tuple(_headline(preview, view))))
    if several.note:
        key = str(len(items) + 1)
        details[key] = [row("Your sentence is kept as a private note, and no sheet changes.")]
        headline = (Span("Private ", "secret"), ARROW, Span(KEEP))
        items.append(MenuItem("", Do(several.note, then), key=key, headline=headline))
    return Choose(
        several.question, tuple(items), detail=lambda item: details[item.key], detail_lines=_DETAIL_LINES
    )
