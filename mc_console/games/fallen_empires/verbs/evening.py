"""The lines for keep, holdings, and the start and end of a session."""

from dataclasses import replace

from mc_console.games.fallen_empires.verbs import kinds as fe
from mc_console.games.fallen_empires.verbs.kinds import of_pc
from mc_console.line.builtin.common import can_end, in_phase, is_true
from mc_console.line.kinds import ANYONE, COUNT, NAME, NUMBER, PC, TEXT, YES_NO, Scope, offering, words
from mc_console.line.verbs import Verb, after, keyed, maybe, rest, word
from mc_rules.core.entities import Someone
from mc_rules.games.fallen_empires import session
from mc_rules.games.fallen_empires.characters import history
from mc_rules.games.fallen_empires.economy import holdings, keep, projects
from mc_rules.games.fallen_empires.model.entities import Debt, Pc

_CHOICE = (word("chooser", PC, "Whose choice"), keyed("session", COUNT, "Left from session"))
_EVENING, _KEEP = "The evening", "Keep and holdings"


def _is_owed(scope: Scope) -> bool:
    return any(scope.who and debt.other == scope.who.id for debt in scope.world.all(Debt))


def verbs() -> list[Verb]:
    holding, project = word("holding", fe.HOLDING, "Holding"), word("name", fe.PROJECT, "Project")
    options, why = word("words", fe.FEATURE, "Options", many=True), rest("why", TEXT, "What for")
    has_space, has_holding = of_pc(lambda who: who.holding("space")), is_true("holdings")
    return [
        Verb("session start", session.start, "Start a session", "Begins a session and opens its checklist.",
             "session start", group=_EVENING, offered=in_phase("between", "play", "end")),
        Verb("session end", session.end, "End the session",
             "Asks each player who knows their character better.", "session end", group=_EVENING,
             offered=can_end),
        Verb("lifestyle", session.lifestyle, "Pay for a lifestyle",
             "1, 2 or 3 keep, and the mount's hunger. 0 opens the MC's questions. Another payer is owed.",
             "brunt lifestyle 1 by pyre",
             (word("level", replace(COUNT, suggest=offering(1, 2, 3, 0)), "Lifestyle"),
              after("by", "payer", ANYONE, "Paid by")), Pc, _EVENING),
        Verb("unpaid", session.unpaid, "Nobody pays their keep",
             "They approach someone, look for work, or go without.", "ama unpaid work nursing the miller",
             (word("how", words("an answer", "approach", "work", "without"), "What happens"),
              rest("text", TEXT, "The details")),
             Pc, _EVENING),
        Verb("knows", history.session_choice, "Know someone better",
             "The other's session-end choice: this PC's Hx with them goes +1.", "ama knows pyre",
             _CHOICE, Pc, _EVENING, {"amount": 1}),
        Verb("misjudged", history.session_choice, "Misjudge someone",
             "The other's session-end choice: this PC's Hx with them goes −1.", "ama misjudged pyre",
             _CHOICE, Pc, _EVENING, {"amount": -1}),
        Verb("work", keep.work, "Work for keep",
             "Farm labor pays 1, and other work 2 to 4. Sum it up, play it out, or settle it with a move.",
             "ama work 3 setting bones",
             (word("amount", replace(COUNT, suggest=offering(1, 2, 3, 4)), "Keep earned"), why), Pc, _KEEP),
        Verb("pay", keep.pay, "Pay someone", "Moves keep, and pays off any debt between them.",
             "pyre pay ama 1", (word("other", ANYONE, "To"), word("amount", COUNT, "Keep"), why), Someone,
             _KEEP),
        Verb("owes", keep.owe, "Record a debt", "With no amount, it is a debt that keep cannot pay.",
             "ama owes oss 2 a toll", (word("other", ANYONE, "To"), maybe("amount", COUNT, "Keep"), why),
             Someone, _KEEP),
        Verb("forgive", keep.forgive, "Forgive a debt", "Clears all that someone owes them.",
             "gull forgive brunt", (word("other", ANYONE, "Whose debt"),), Someone, _KEEP, offered=_is_owed),
        Verb("gain", holdings.gain, "Gain a holding",
             "Followers, a stronghold, a war-band or a space, at its defaults.", "pyre gain followers",
             (word("plan", fe.PLAN, "Holding"),), Pc, _KEEP),
        Verb("lose", holdings.lose, "Lose a holding", "Its band stays among the threats.",
             "gull lose followers", (holding,), Pc, _KEEP, offered=has_holding),
        Verb("option", holdings.tick, "Add a holding's option",
             "Ticks options, and brings the totals up to date.", "gull option followers few",
             (holding, options), Pc, _KEEP, {"on": True}, has_holding),
        Verb("erase", holdings.tick, "Erase a holding's option", "Unticks options.",
             "gull erase followers frugal", (holding, options), Pc, _KEEP, {"on": False}, has_holding),
        Verb("holding", holdings.edit, "Edit a holding",
             "Changes it in play. Its band is edited as a threat.",
             'gull holding followers losses=1 notables="Wren, the eldest"',
             (holding, keyed("name", NAME, "Name"), keyed("people", TEXT, "People"),
              keyed("notables", TEXT, "Notables"), keyed("losses", COUNT, "Losses"),
              keyed("fortune", NUMBER, "Fortune"), keyed("keep", NUMBER, "Keep in plenty"),
              keyed("gifts", TEXT, "Plenty's gifts", many=True), keyed("wants", TEXT, "Wants", many=True),
              keyed("plenty", YES_NO, "In plenty now"), keyed("in_want", TEXT, "Wants in force", many=True),
              keyed("defences", NUMBER, "Defences"), keyed("stables", NUMBER, "Mounts")),
             Pc, _KEEP, offered=has_holding),
        Verb("project", projects.begin, "Begin a project", "An undertaking in a ceremonial space.",
             'ama gain space\nama project "Sweet water"', (word("name", NAME, "Its name"),), Pc, _KEEP,
             offered=has_space),
        Verb("requires", projects.require, "Add a requirement",
             "What a project will take. The MC joins 1 to 4 of them with “and”, or now and then “or”.",
             "ama gain space\nama project Cure\nama requires Cure time a month",
             (project, word("requirement", fe.REQUIREMENT, "Requirement"),
              rest("detail", TEXT, "The details")),
             Pc, _KEEP, offered=has_space),
        Verb("met", projects.meet, "Tick a requirement", "Ticks a requirement by its number, or unticks it.",
             "ama gain space\nama project Cure\nama requires Cure time\nama met Cure 1",
             (project, word("place", COUNT, "Its number")), Pc, _KEEP, offered=has_space),
        Verb("finish", projects.finish, "Finish a project", "Marks it as finished.",
             "ama gain space\nama project Cure\nama finish Cure", (project,), Pc, _KEEP, offered=has_space),
    ]  # fmt: skip
