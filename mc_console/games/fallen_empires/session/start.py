"""Fallen Empires' steps at the start of a session: highlights, income, then lifestyle."""

from mc_console.games.fallen_empires.panes import offers
from mc_console.games.shared import checklists
from mc_console.games.shared.party import stat_text
from mc_console.view.common.actions import as_buttons
from mc_console.view.common.context import Pane, View
from mc_console.view.common.game_views import About
from mc_console.view.common.rows import (
    BLANK,
    Button,
    Do,
    Fill,
    Row,
    Span,
    bullet,
    fit,
    heading,
    hint,
    row,
    widest,
)
from mc_console.view.moves import business
from mc_rules.core.business import Offer, Roll
from mc_rules.core.entities import CustomMove
from mc_rules.core.terms import total
from mc_rules.core.words import listed
from mc_rules.games.fallen_empires import session
from mc_rules.games.fallen_empires.characters.history import lacks_highlights
from mc_rules.games.fallen_empires.economy import fortunes, holdings
from mc_rules.games.fallen_empires.model.content import HX, STATS
from mc_rules.games.fallen_empires.model.entities import Holding, Pc
from mc_rules.moves import rolls

_LEAST_NAME = 14
_BESIDE_A_NAME = 62
"""The cells that a PC's toggles take."""


def _name(view: View, who: Pc) -> Span:
    column = widest((pc.name for pc in view.world.all(Pc)), max(view.width - _BESIDE_A_NAME, _LEAST_NAME))
    return Span(fit(who.name, column) + "  ", "name")


def highlight_row(view: View, who: Pc, *lead: Span) -> Row:
    """Draws a PC's highlights as toggles.

    A third highlight pushes out the oldest, so that last session's take one key each to replace.
    """
    buttons = []
    for stat in (*STATS, HX):
        lit = stat in who.highlights
        chosen = [each for each in who.highlights if each != stat] if lit else [*who.highlights[-1:], stat]
        label = "Hx" if stat == HX else f"{stat} {stat_text(who.stats.get(stat, 0))}"
        buttons.append(Button(label, Do(" ".join([view.name(who), "highlight", *chosen])), lit))
    keys = [(str(place), button.action) for place, button in enumerate(buttons, 1)]
    return row(*lead, *buttons, keys=keys, hang=4, clip=view.width >= 72)


def _highlights(view: View) -> list[Row]:
    how = "the MC picks one, and a player with high Hx the other"
    ask = heading(
        "Two highlights each", "these stand until you change them" if _has_highlights(view) else how
    )
    return [ask, *(highlight_row(view, pc, _name(view, pc)) for pc in view.world.here(Pc))]


def _due(view: View) -> tuple[list[Offer], list[Roll]]:
    world, here = view.world, {pc.id for pc in view.world.here(Pc)}
    letters = {custom.key for custom in world.all(CustomMove) if custom.letter_to}
    opening = [
        roll
        for roll in rolls.open_rolls(world)
        if roll.move in letters or world.move(roll.move).trigger == "session-start"
    ]
    asked = [o for o in world.all(Offer) if o.kind == "move" and o.who in here]
    return [offer for offer in asked if world.move(offer.what).trigger == "session-start"], opening


def fortune(holding: Holding) -> str:
    plenty = listed([f"{holding.income} keep", *holding.gifts]) if holding.plenty else ""
    parts = [
        f"plenty ({plenty})" if plenty else "",
        f"want ({listed(holding.in_want)})" if holding.in_want else "",
    ]
    return " and ".join(filter(None, parts)) or "neither plenty nor want"


def _decided(view: View) -> list[tuple[Pc, Holding]]:
    return [
        (pc, held)
        for pc in view.world.here(Pc)
        for held in pc.holdings
        if held.decided == view.world.campaign.session
    ]


def _moves(view: View) -> list[Row]:
    world, (asked, _) = view.world, _due(view)
    found = business.open_roll_rows(view)
    for offer in asked:
        holding = holdings.decided_by(world.get(offer.who, Pc), world.move(offer.what))
        about = holdings.describe(world, holding) if holding else world.move(offer.what).text
        found += [business.offer_row(view, offer), row("  ", Span(about, "dim"), hang=2)]
        if holding and holding.kind == "stronghold":
            secure = world.switched(world.get(offer.who, Pc), "secure")
            change = Do(f"{view.name(offer.who)} set secure={'no' if secure else 'yes'}")
            found.append(row("  ", Button("secure and undisputed", change, secure)))
    done = [
        row(Span("✓ ", "good"), f"{pc.name}'s {held.name.lower()}: {fortune(held)}", hang=2)
        for pc, held in _decided(view)
    ]
    found += [*business.letter_rows(view), *done]
    return [
        heading("Fortunes, wealth and other opening moves"),
        *(found or [hint("Nobody has anything to roll.")]),
    ]


def _purse(who: Pc, session_number: int) -> str:
    income = sum(held.income for held in who.holdings if held.decided == session_number)
    mount = who.mount if who.mount and who.mount.hungry else None
    hunger = f"; the {mount.kind.lower()} costs {mount.hungry}" if mount else ""
    return f"has {who.keep} keep" + (f", after {income} income" if income else "") + hunger


def _questions(view: View, who: Pc) -> list[Row]:
    able = as_buttons(offers.payers(view, who))
    payers = [*able, None if able else Span("no other PC can afford it", "dim")]
    return [
        row(Span(f"    Ask who will pay to keep {who.name} alive: ", "accent"), *payers, hang=6),
        row(Span("    If nobody will: ", "accent"), *as_buttons(offers.nobody_pays(view, who)), hang=6),
    ]


def _lifestyle_rows(view: View, who: Pc) -> list[Row]:
    world, name = view.world, view.name(who)
    purse = Span(f"  {_purse(who, world.campaign.session)}", "dim")
    if not session.owes_lifestyle(world, who):
        away = Button("away from home", Do(f"{name} set home=no")) if session.at_home(world, who) else None
        done = row(
            Span("✓ ", "good"), _name(view, who), session.describe(world, who), purse, " ", away, hang=4
        )
        pending = [o for o in world.all(Offer) if o.who == who.id and o.kind in ("unpaid", "work")]
        return [done, *(business.offer_row(view, offer) for offer in pending)]
    prices = {level: total(session.cost(world, who, level)) for level in (1, 2, 3)}
    buttons = [
        Button(
            f"{level}" + (f", for {price} keep" if price != level else ""), Do(f"{name} lifestyle {level}")
        )
        for level, price in prices.items()
        if price <= fortunes.means(view.world, who)
    ]
    others = [
        Button("can't or won't", Do(f"{name} lifestyle 0")),
        Button("another pays", Fill(f"{name} lifestyle")),
    ]
    keys = [(str(level), Do(f"{name} lifestyle {level}")) for level in range(4)]
    asked = row(Span("○ ", "warn"), _name(view, who), *buttons, *others, purse, keys=keys, hang=4)
    return [asked, *(_questions(view, who) if who.lifestyle and who.lifestyle.how == "unpaid" else [])]


def _lifestyle(view: View) -> list[Row]:
    levels = " · ".join(f"{level} {words}" for level, words in enumerate(session.LEVELS) if level)
    return [
        heading("Keep to spend", levels),
        *(each for pc in view.world.here(Pc) for each in _lifestyle_rows(view, pc)),
        *_income_to_come(view),
    ]


def _income_to_come(view: View) -> list[Row]:
    world, (asked, opening) = view.world, _due(view)
    unsettled = [*((offer.who, offer.what) for offer in asked), *((roll.who, roll.move) for roll in opening)]
    owed = {who for who, move in unsettled if holdings.decided_by(world.get(who, Pc), world.move(move))}
    names = listed(pc.name for pc in view.world.here(Pc) if pc.id in owed)
    warning = Span(f"Income is not settled yet for {names}: see Fortunes.", "warn")
    return [BLANK, row(warning)] if names else []


def _summary(view: View) -> list[Row]:
    world, (asked, opening), found = view.world, _due(view), []
    for pc in world.in_play(Pc):
        facts = [
            session.describe(world, pc),
            f"{pc.keep} keep left",
            f"highlights {listed(pc.highlights) or 'nothing'}",
        ]
        found.append(row(_name(view, pc), "; ".join(facts if pc.here else facts[:1]), hang=4))
    found += [bullet(f"{pc.name}'s {held.name.lower()}: {fortune(held)}") for pc, held in _decided(view)]
    undone = [offer.text for offer in asked] + [rolls.summary(world, roll) for roll in opening]
    return found + ([BLANK, heading("Still to do", "it will wait"), *map(bullet, undone)] if undone else [])


def _has_highlights(view: View) -> bool:
    return not any(map(lacks_highlights, view.world.here(Pc)))


def _has_paid(view: View) -> bool:
    return not any(session.owes_lifestyle(view.world, pc) for pc in view.world.here(Pc))


def page(view: View, about: About) -> Pane:
    steps = (
        checklists.once_begun("Highlights", _highlights, _has_highlights),
        checklists.once_begun("Fortunes", _moves, lambda view: not any(_due(view))),
        checklists.once_begun("Lifestyle", _lifestyle, _has_paid),
    )
    return checklists.start_page(view, steps, "Income comes before spending.", _summary)
