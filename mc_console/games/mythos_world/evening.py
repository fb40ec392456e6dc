"""The checklists that start and end a session."""

from mc_console.games.mythos_world import party, sheet
from mc_console.line.tokens import quote
from mc_console.view.common.context import Pane, Step, View
from mc_console.view.common.game_views import About
from mc_console.view.common.rows import (
    BLANK,
    Button,
    Choose,
    Do,
    Fill,
    Go,
    Item,
    Row,
    Span,
    bullet,
    heading,
    hint,
    row,
    spaced,
)
from mc_console.view.memory import loose_ends
from mc_console.view.moves import business
from mc_console.view.story import last_time
from mc_rules.core.entities import Offer
from mc_rules.core.words import listed
from mc_rules.games.mythos_world import conditions, sessions, sheets
from mc_rules.games.mythos_world.content import pack
from mc_rules.games.mythos_world.entities import Investigator

_NOBODY = row(Span("No characters yet. ", "dim"), Button("create one", Go("create")))


def _playing(view: View) -> list[Investigator]:
    return [who for who in view.world.all(Investigator) if who.in_play]


def _here(view: View) -> list[Investigator]:
    return [who for who in _playing(view) if who.here]


def _to_begin(view: View) -> list[Row]:
    campaign = view.world.campaign
    begin = Button(f"start session {campaign.session + 1}", Do("session start"), tone="accent")
    return [row(begin), BLANK] if campaign.phase in ("between", "end") else []


def _last_time(view: View) -> list[Row]:
    return [*_to_begin(view), *last_time.rows(view)]


def _attendance(view: View) -> list[Row]:
    found = [
        row(
            Button(who.name, Do(f"{view.name(who)} {'present' if who.absent else 'absent'}"), not who.absent),
            Span(f" {who.passion}", "dim"),
            hang=4,
        )
        for who in _playing(view)
    ]
    return [heading("Who is here tonight?"), *found, BLANK, row(Button("new character", Go("create")))]


def _letters(view: View) -> list[Row]:
    others = [o for o in view.world.all(Offer) if not business.letter_of(view, o)]
    found = [*business.letter_rows(view), *(business.offer_row(view, offer) for offer in others)]
    readers = tuple(Item(who.name, Fill(f"{view.name(who)} letter")) for who in _playing(view))
    write = [BLANK, row(Button("write a love letter", Choose("For whom?", readers)))] if readers else []
    return [
        *business.open_roll_rows(view),
        *(found or [hint("No love letter waits.")]),
        *write,
    ]


def _play(view: View) -> list[Row]:
    scene = Button("open on a new scene", Fill("scene", then=Do("session play")))
    return _to_begin(view) or [row(*spaced([Button("play", Do("session play"), tone="accent"), scene]))]


def start_page(view: View, about: About) -> Pane:
    campaign = view.world.campaign
    number = campaign.session + (campaign.phase in ("between", "end"))
    steps = (
        Step("Last time", _last_time),
        Step("Who is here", _attendance),
        Step("Love letters", _letters, lambda view: not business.letter_rows(view)),
        Step("Play", _play),
    )
    help_ = "Where things stand, who is here, and any love letters. Leave whenever you like: it all waits."
    return Pane(lambda view: f"Start of session {number}", help_, steps=steps, bookmark=f"start-{number}")


def _has_ended(view: View) -> bool:
    return view.world.campaign.ended == view.world.campaign.session


def _to_end(view: View) -> list[Row]:
    end = Button("end the session", Do("session end"), tone="accent")
    return [] if _has_ended(view) else [row(end, Span("  Rising diseases worsen one level.", "dim")), BLANK]


def _diseases(view: View) -> list[Row]:
    found = [
        row(
            " ", party.level_pips(each.level), Span(f" {who.name}", "name"), f": {each.name} ",
            Span(conditions.describe(each, sort=False), "dim"), action=Go("sheet", who.id), hang=6,
        )
        for who in _playing(view)
        for each in who.conditions
        if each.sort == "disease"
    ]  # fmt: skip
    if not found:
        return [*_to_end(view), hint("Nobody has a disease.")]
    offers = [business.offer_row(view, o) for o in view.world.all(Offer) if o.what == conditions.CHEAT_DEATH]
    note = "as they stand after tonight" if _has_ended(view) else ""
    return [*_to_end(view), heading("Diseases", note), *found, *offers, *business.open_roll_rows(view)]


def _paid(view: View, who: Investigator) -> bool:
    return who.paid == view.world.campaign.session


def _payday(view: View) -> list[Row]:
    found = [
        sheet.labelled(
            who.name,
            f"Wealth {who.wealth}  {party.purse(view.world, who)}  ",
            Span("paid", "good") if _paid(view, who) else Button("pay", Do(f"{view.name(who)} payday")),
            Span(f" last paid in session {who.paid}", "dim") if who.paid and not _paid(view, who) else None,
        )
        for who in _playing(view)
    ]
    ask = row(
        Span("Has a week gone by since the last payday? ", "head"), Button("yes, pay all", Do("payday"))
    )
    return [ask, BLANK, *found] if found else [_NOBODY]


def _ticks(view: View, who: Investigator) -> list[Row]:
    """What play has answered is ticked already, and is marked along with the first tick of any other."""
    name, owed = view.name(who), sessions.owed(view.world, who)
    toggles = []
    for question in pack(view.world).questions:
        word, on = question.word, question.word in who.earned + owed
        line = f"unearn {quote(word)}" if on else " ".join(["earned", word, *owed])
        toggles.append(Button(word, Do(f"{name} {line}"), on))
    keys = [(str(place), toggle.action) for place, toggle in enumerate(toggles[:9], 1)]
    mark = Button(f"mark {len(owed)} for {listed(owed)}", Do(f"{name} earned"), tone="good") if owed else None
    passion = None if mark else Span(who.passion, "dim")
    return [
        row(Span(who.name, "name"), f"  {who.xp} xp  ", mark, passion, clip=not mark),
        row("  ", *spaced(toggles), keys=keys, hang=2),
    ]


def _experience(view: View) -> list[Row]:
    questions = [
        row(Span(f"{n} ", "dim"), q.text, hang=2) for n, q in enumerate(pack(view.world).questions, 1)
    ]
    ticks = [each for who in _here(view) for each in _ticks(view, who)]
    return [*questions, BLANK, *ticks] if ticks else [_NOBODY]


def _answered(view: View) -> bool:
    here = _here(view)
    return any(who.earned for who in here) and not any(sessions.owed(view.world, who) for who in here)


def _due(view: View) -> list[Investigator]:
    return [who for who in _playing(view) if who.xp >= sheets.ADVANCE_COST]


def advance_rows(view: View) -> list[Row]:
    return [
        row(f"{who.name} has {who.xp} experience ", Button("advance", sheet.advances(view, who)), hang=2)
        for who in _due(view)
    ]


def _advances(view: View) -> list[Row]:
    due = _due(view)
    short = [
        hint(f"{who.name} has {who.xp} of {sheets.ADVANCE_COST}") for who in _playing(view) if who not in due
    ]
    return [*advance_rows(view), *short] or [_NOBODY]


def _close(view: View) -> list[Row]:
    if view.world.campaign.phase == "between":
        return [hint("The session is closed."), *_to_begin(view)]
    owed = [
        bullet(f"{who.name} has yet to mark {listed(words)} ", Button("mark", Do(f"{view.name(who)} earned")))
        for who in _playing(view)
        if (words := sessions.owed(view.world, who))
    ]
    ways = [
        Button("close the session", Do("session close", Go("")), tone="accent"),
        Button("a secret for next time", Fill("secret")),
        Button("read the recap", Go("recap")),
        Button("export the recap", Do("export recap")),
    ]
    return [*_to_end(view), *owed, row(*spaced(ways))]


def end_page(view: View, about: About) -> Pane:
    steps = (
        Step("Diseases", _diseases, _has_ended),
        Step("Payday", _payday, lambda view: any(_paid(view, who) for who in _playing(view))),
        Step("Experience", _experience, _answered),
        Step("Connections", sheet.all_connections),
        Step("Advances", _advances, lambda view: _answered(view) and not _due(view)),
        Step("Loose ends", loose_ends.rows),
        Step("Close", _close),
    )
    return Pane(
        lambda view: f"End of session {view.world.campaign.session}",
        "The end-of-session move, a step at a time. On a character's ticks, the digits answer the questions.",
        steps=steps,
        bookmark=f"end-{view.world.campaign.session}",
    )
