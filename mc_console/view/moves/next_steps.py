"""What to do next, for a table at which nothing is waiting or no session has been started."""

from mc_console.view.common.actions import head_of
from mc_console.view.common.context import View
from mc_console.view.common.rows import BLANK, Action, Ask, Button, Do, Fill, Go, Row, Type, hint, row
from mc_rules.campaign import sessions
from mc_rules.core.entities import Character


def example_roll(view: View, who: Character) -> str:
    """Returns a line that would roll one of a PC's moves, with dice that this game could throw."""
    game = view.world.game
    moves = [m for m in view.world.moves_of(who) if m.stat in game.stats and m.target != "required"]
    if not (
        move := min(moves, key=lambda move: (move.group != "basic", move.target != "none"), default=None)
    ):
        return ""
    faces = game.scale.formula.sample
    return " ".join([head_of(view, view.table.grammar.move_verb(move), who), *map(str, faces)])


def _how_to_roll(view: View, who: Character) -> Row:
    menu = Button("Every move", Ask("moves", who.id))
    if not (line := example_roll(view, who)):
        return row("To roll, choose a move: ", menu, hang=2)
    return row("To roll, type who, the move and the dice: ", Button(line, Type(line)), menu, hang=2)


def unstarted(view: View) -> list[Row]:
    """Offers the way to end play that began with no `session start`."""
    if not sessions.played_unstarted(view.world):
        return []
    start = Button(f"Start session {view.world.campaign.session + 1}", Do("session start"))
    return [
        row("No session is started. ", start, Button("End this play as a session", Do("session end")), hang=2)
    ]


def to_start(view: View) -> list[Row]:
    """Offers to start a session, at the top of a checklist that is opened while none is under way."""
    start = Button(f"Start session {view.world.campaign.session + 1}", Do("session start"), tone="main")
    return [*(unstarted(view) or [row(start)]), BLANK]


def no_party(from_paper: Fill) -> list[Row]:
    ways = (Button("Create a PC", Go("create"), tone="main"), Button("Enter one from paper", from_paper))
    return [hint("Nobody is here yet. Start with a character for each player."), row(*ways)]


def _session_row(view: View) -> Row:
    campaign, number = view.world.campaign, view.world.campaign.session

    def ways(said: str, label: str, action: Action, *others: Button) -> Row:
        return row(said, Button(label, action, tone="main"), *others, hang=2)

    if campaign.phase == "between":
        meanwhile = [Button("Time passes", Go("time-passes")), Button("Next time", Go("next-time"))]
        start = f"Start session {number + 1}"
        return ways("When everyone is ready: ", start, Do("session start"), *(meanwhile if number else ()))
    if sessions.stage(view.world) == "start":
        return ways(
            "When the checklist is done: ",
            "On with the game",
            Do("session play"),
            Button("The checklist", Go("start")),
        )
    if campaign.phase == "end":
        return ways(
            f"Session {number} is ending: ",
            "The checklist",
            Go("end"),
            Button("Close the session", Do("session close")),
        )
    return row("When the evening is over: ", Button("End the session", Do("session end")), hang=2)


def rows(view: View, is_idle: bool) -> list[Row]:
    """Says how to roll and how to start a session, until each is done or whenever nothing is waiting."""
    party = view.world.in_play(Character)
    if not party:
        first = hint("Create the characters first. Their open rolls and choices will wait here.")
        return [first] if is_idle else []
    who = next((who for who in party if who.here), party[0])
    rolling = [_how_to_roll(view, who)] if is_idle or not any(who.acted for who in party) else []
    is_due = is_idle or view.world.campaign.phase == "between"
    return [*rolling, *(unstarted(view) or [_session_row(view)] if is_due else [])]
