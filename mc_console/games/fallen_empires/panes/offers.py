"""The ways to answer what waits."""

from collections.abc import Sequence

from mc_console.view.common.actions import Ways, as_buttons, as_menu, head_of
from mc_console.view.common.context import View
from mc_console.view.common.rows import Button, Choose, Do, Fill, Go, Part, Row, Span, row, spaced
from mc_console.view.moves.business import DROP_KEY, drop_line
from mc_rules.battle import battles
from mc_rules.campaign import threats
from mc_rules.core.business import Offer
from mc_rules.core.entities import Someone
from mc_rules.core.state import World
from mc_rules.core.terms import total
from mc_rules.core.words import count, listed
from mc_rules.games.fallen_empires import session, suggestions
from mc_rules.games.fallen_empires.characters import dying, history, partners, sheets, wounds
from mc_rules.games.fallen_empires.economy import fortunes
from mc_rules.games.fallen_empires.model.entities import Fighter, Foe, Pc
from mc_rules.moves import moment


def payers(view: View, who: Pc) -> Ways:
    """Offers each PC who could pay to keep someone alive."""
    price = total(session.cost(view.world, who, 1))
    able = [
        pc for pc in history.others(view.world, who) if pc.in_play and fortunes.means(view.world, pc) >= price
    ]
    return [
        (f"{pc.name} pays {price}", Do(f"{view.name(who)} lifestyle 1 by {view.name(pc)}")) for pc in able
    ]


def nobody_pays(view: View, who: Pc) -> Ways:
    name = view.name(who)
    return [
        ("an NPC patron", Fill(f"{name} lifestyle", (("level", "1"),), ("payer",))),
        ("they approach someone", Fill(f"{name} unpaid", (("how", "approach"),), ("text",))),
        ("they work", Fill(f"{name} unpaid", (("how", "work"),), ("text",))),
        ("they go without", Do(f"{name} unpaid without")),
    ]


def which_session(world: World, offer: Offer) -> str:
    """Returns the end of a line that answers an Hx choice. With nothing there, it answers the latest."""
    latest = history.open_choices(world, world.get(offer.who, Pc))[-1]
    return "" if offer.id == latest.id else f" session={offer.facts['session']}"


def hx_choices(view: View, chooser: Pc, word: str, when: str = "") -> Ways:
    others = [pc for pc in history.others(view.world, chooser) if pc.in_play]
    return [(pc.name, Do(f"{view.name(pc)} {word} {view.name(chooser)}{when}")) for pc in others]


def misjudged(view: View, chooser: Pc, when: str = "") -> Choose:
    return as_menu(f"Who misjudged {chooser.name}?", hx_choices(view, chooser, "misjudged", when))


def _round(view: View, offer: Offer) -> Ways:
    if offer.sealed and offer.other is not None:
        left = offer.other if offer.who in offer.sealed else offer.who
        who, name = view.world.get(left, Someone), view.name(left)
        return [
            (who.does("fights on"), Do(f"{name} round fight")),
            (who.does("stops"), Do(f"{name} round stop")),
        ]
    name, one, other = view.name(offer.who), view.world.name(offer.who), view.world.name(offer.other)
    labels = {
        "fight fight": "both fight on",
        "stop stop": "both stop",
        "stop fight": f"only {one} stops",
        "fight stop": f"only {other} stops",
    }
    return [(label, Do(f"{name} round {words}")) for words, label in labels.items()]


def _answers(name: str) -> Ways:
    return [("complies", Do(f"{name} complies")), ("refuses", Do(f"{name} refuses"))]


def _suggested(view: View, offer: Offer) -> Ways:
    name, who = view.name(offer.who), view.world.find(offer.who, Pc)
    other = "" if offer.other is None else view.name(offer.other)
    done, holdings = Do(drop_line(offer)), who.holdings if who else []
    losses: Ways = [
        (
            f"{held.name.lower()}: losses",
            Fill(f"{name} holding", (("holding", held.kind),), ("losses",), done),
        )
        for held in holdings
        if held.kind in ("followers", "space")
    ]
    ways: dict[str, Ways] = {
        "face": [("pair them", Do(f"{name} vs {other}"))],
        "part": [("part them", Do(f"{name} part {other}"))],
        "withdraw": [("leave the battle", Do(f"{name} withdraw"))],
        "ride": [("ride it", Do(f"{name} ride"))],
        "backlash": losses,
    }
    return ways[offer.what]


def actions(view: View, offer: Offer) -> Ways:
    who, name = view.world.get(offer.who, Someone), view.name(offer.who)
    plain: dict[str, Ways] = {
        "answer": _answers(name),
        "yield": [("flees", Do(f"{name} flees")), ("submits", Do(f"{name} submits"))],
        "mount-harm": [("say how much", Fill(f"{name} mount-harm"))],
        sheets.CHOOSING: [("choose a playbook", Fill(f"{name} become"))],
        sheets.OUTFITTING: [("choose them", Go("new-playbook", who.id)), ("done", Do(drop_line(offer)))],
        "second": [("create", Do(drop_line(offer), Go("create")))],
        "work": [("say what it paid", Fill(f"{name} work"))],
    }
    if offer.kind == suggestions.SUGGESTION:
        return _suggested(view, offer)
    if offer.kind == "round":
        return _round(view, offer)
    if isinstance(who, Pc) and offer.kind == "unpaid":
        return [("answer", as_menu(offer.text, [*payers(view, who), *nobody_pays(view, who)]))]
    if isinstance(who, Pc) and offer.kind == "hx-choice":
        when = which_session(view.world, offer)
        return [*hx_choices(view, who, "knows", when), ("nobody: misjudged by…", misjudged(view, who, when))]
    return plain.get(offer.kind, [])


def harm_row(view: View, offers: Sequence[Offer]) -> Row:
    """Draws the harm moves that wait for one PC, which come newest first."""
    who = view.world.get(offers[0].who, Pc)
    head = head_of(view, view.table.grammar.move_verb(view.world.move("suffer")), who)
    amounts = dict.fromkeys(offer.facts["harm"] for offer in offers)
    buttons = [Button(f"roll at +{harm}", Fill(head, (("harm", str(harm)),))) for harm in amounts]
    times = f" {len(offers)} times" if len(offers) > 1 else ""
    skip = Do(f"{view.name(who)} skip")
    return row(
        f"{who.name} may roll the harm move{times}: ",
        *spaced([*buttons, Button("skip", skip, tone="dim")]),
        keys=[(DROP_KEY, skip)],
        hang=2,
    )


def _dying_row(view: View, who: Pc) -> Row:
    name = view.name(who)
    ways: Ways = [(label, Do(f"{name} comeback {how}")) for how, label in dying.ways_back(who).items()]
    healers = [pc for pc in history.others(view.world, who) if pc.full_devotion and pc.here]
    ways += [(f"{pc.name} revives", Do(f"{view.name(pc)} revive {name}")) for pc in healers]
    back: list[Part] = [Span("Comes back: "), *as_buttons(ways), Span(" or ")] if ways else []
    return row(
        Span(f"{who.name} is dying. ", "bad"), *back, Button("dies", Do(f"{name} dies"), tone="dim"), hang=2
    )


def dying_rows(view: View) -> list[Row]:
    return [_dying_row(view, pc) for pc in view.world.in_play(Pc) if pc.dying]


def _is_dead_by_the_rules(who: Fighter) -> bool:
    return isinstance(who, Foe) and not (who.is_band or who.stable) and who.wounds >= wounds.WORST


def is_moot(world: World, offer: Offer) -> bool:
    """Tells whether an offer is of another round against someone who has fallen."""
    both = (world.find(id_, Fighter) for id_ in (offer.who, offer.other) if offer.kind == "round")
    return any(who and (who.dead or _is_dead_by_the_rules(who)) for who in both)


def fallen_rows(view: View) -> list[Row]:
    """Asks about each NPC who is dead by the rules, since those never kill.

    Anyone from an earlier scene is let be.
    """
    world = view.world
    fallen = [
        who
        for who in world.all(Foe)
        if _is_dead_by_the_rules(who) and not (who.dead or who.away or who.removed)
    ]
    near = {who.id for who in (*battles.fighters(world), *threats.in_the_scene(world))} if fallen else set()
    found = []
    for who in (who for who in fallen if who.id in near or who.harmed in world.state.recent):
        name = view.name(who)
        ways = (
            Button("declare the death", Do(f"{name} dies"), tone="main"),
            Button(f"alive, at {wounds.WORST - 1} wounds", Do(f"{name} wounds ={wounds.WORST - 1}")),
        )
        found.append(row(Span(f"{who.name} is dead by the rules. ", "bad"), *ways, hang=2))
    return found


def waiting(view: View) -> list[Row]:
    """Returns the reminders that come last in Waiting. None is for a PC whose player has not come."""
    world, party, found = view.world, view.world.here(Pc), []
    for roll in partners.unanswered(world):
        if moment.is_current(world, roll):
            answers = as_buttons(_answers(view.name(roll.other or roll.who)))
            found.append(row(f"{world.name(roll.other)} answers {world.name(roll.who)} ", *answers, hang=2))
    for pc in party:
        if pc.improvements_due:
            due = f"{pc.name}: {count(pc.improvements_due, 'improvement')} due "
            found.append(row(due, Button("choose an improvement", Go("improve", pc.id)), hang=2))
    unpaid = [pc.name for pc in party if pc.lifestyle is None and session.owes_lifestyle(world, pc)]
    if unpaid and world.campaign.phase in ("start", "play"):
        checklist = Button("checklist", Go("start", step="Lifestyle"))
        found.append(row(f"Lifestyle to settle: {listed(unpaid)} ", checklist, hang=2))
    return found
