"""Who is a clause's subject, and who its target, where its phrase does not say."""

import re
from itertools import pairwise

from mc_console.line.tokens import quote
from mc_console.line.verbs import Param
from mc_console.talk.matching.match import Match, keyed
from mc_console.talk.matching.placing import TOWARD
from mc_rules.core.business import Hold, Offer, Roll
from mc_rules.core.entities import Character, Named, Someone, Threat
from mc_rules.core.pack_format import Move
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World

_ONLY_IF_SAID = frozenset({"with", "from", "for", "over", "about"})
_PREPOSITIONS = TOWARD | _ONLY_IF_SAID | {"by"}
_ROLLING = frozenset({"roll", "get"})


def names_a_target(move: Move) -> bool:
    """Whether a move's own wording has the target straight after the verb, as in "reads {}"."""
    return "{}" in move.says and "] {}" not in move.says


def has_a_use_for_a_target(world: World, move: Move) -> bool:
    """Whether a move is made at someone, as a bare stat is not."""
    return move.target != "none" and move.id not in world.game.stats


def waiting_for(world: World, move: Move) -> set[int]:
    """Returns the ids of those who have been offered this move."""
    return {offer.who for offer in world.all(Offer) if move.id == offer.what or move.stat == offer.kind}


def takes_a_target(match: Match) -> bool:
    move = match.phrase.move
    return bool(match.unfilled("person")) and not (move and move.target == "none")


def accepts(match: Match, param: Param, who: Named) -> bool:
    try:
        return bool(param.kind.read(who.name, match.scope))
    except Refusal:
        return False


def find_subject(match: Match) -> None:
    if not match.phrase.verb.subject or match.subjects:
        return
    people = [at for at in match.free("people") if _could_be_the_subject(match, at)]
    if not people:
        _awaited_subject(match)
        return
    at = _roller(match, people)
    if at is None:
        at = _passive_agent(match, people)
    if at is None:
        at = _likeliest(match, people)
    match.take(at)
    match.subject_at, match.subjects = at, match.words[at].people
    if at < match.head:
        match.agent = match.subjects
    if not any(param.kind.takes == "person" for param in match.params):
        _add_those_beside(match, at)
    _through_a_leader(match)


def _could_be_the_subject(match: Match, at: int) -> bool:
    """A place in a sentence about a person is only where it happens."""
    subject, who = match.phrase.verb.subject, match.words[at].people[0]
    if holders := _holders(match):
        return who.id in holders
    return isinstance(who, Someone) or (subject is not None and isinstance(who, subject))


def _holders(match: Match) -> set[int]:
    """Returns the ids of those who have hold, where an option is said with no verb and so must be theirs."""
    is_spent = match.phrase.verb.word == "spend" and not match.phrase.parts
    return {hold.who for hold in match.clause.world.all(Hold)} if is_spent else set()


def _awaited_subject(match: Match) -> None:
    """A move that is waiting for just one person is theirs."""
    world, move = match.clause.world, match.phrase.move
    waiting = waiting_for(world, move) if move else _holders(match)
    if len(waiting) == 1:
        match.subjects = (world.get(waiting.pop(), Named),)


def _roller(match: Match, people: list[int]) -> int | None:
    """Finds whoever is said to roll, as in `Rue and Sarl duel, and Rue rolls a 9`."""
    if not match.phrase.move or len(people) < 2:
        return None
    for at in people:
        starts_a_clause = at == 0 or match.words[at - 1].text in (",", ".", "and", "then")
        following = match.words[at + 1 : at + 3]
        is_rolling = len(following) == 2 and following[0].means & _ROLLING and following[1].sort == "number"
        if starts_a_clause and is_rolling and len(match.words[at].people) == 1:
            return at
    return None


def _passive_agent(match: Match, people: list[int]) -> int | None:
    """Finds the doer in `rue is helped by ama`."""
    head = match.words[match.head]
    if not match.phrase.move or not head.is_spoken or not match.spoken:
        return None
    is_a_participle = match.typed(match.head, match.head).lower().endswith(("ed", "shot", "read"))
    helper = match.lead(match.head, {"is", "get"}) if is_a_participle else None
    by = next((at for at in people if match.lead(at, {"by"}) is not None and at > match.head), None)
    if (
        is_a_participle
        and by is not None
        and takes_a_target(match)
        and (helper is not None or by == match.head + 2)
    ):
        match.take(by - 1, helper)
        return by
    if helper is not None and match.phrase.move.target != "none":
        match.guesses.add("passive")
    return None


def _likeliest(match: Match, people: list[int]) -> int:
    """The subject stands just before its verb, or else is the first whom no preposition leads."""
    if match.head - 1 in people and match.spoken and not match.words[match.head - 1].owns:
        is_led = match.lead(match.head - 1, _PREPOSITIONS) is not None
        if not (is_led and people[0] < match.head - 1) and match.head - 2 not in people:
            if is_led and len(people) > 1:
                match.guesses.add("led subject")
            return match.head - 1
    bare = [at for at in people if match.lead(at, _PREPOSITIONS) is None]
    if bare:
        if bare[0] > match.head and len(people) == 1 and takes_a_target(match):
            match.guesses.add("after its verb")
        return bare[0]
    leads = {"for"} if takes_a_target(match) else {"for", "to", "on", "target", "->"}
    at = next((at for at in people if match.lead(at, leads) is not None), None)
    if at is None:
        match.guesses.add("after a preposition")
        return people[0]
    match.take(match.lead(at, leads))
    return at


def _add_those_beside(match: Match, at: int) -> None:
    """Reads `xp rue ama`, where only a space parts the names."""
    for following in list(match.free("people")):
        one, other = match.words[at], match.words[following]
        if following != at + 1 or one.owns or re.search(r"\w", match.clause.line[one.end : other.start]):
            return
        match.subjects += tuple(who for who in other.people if who not in match.subjects)
        match.take(following)
        at = following


def _through_a_leader(match: Match) -> None:
    """A move that a PC's followers make is that PC's, with them as its means."""
    means = next((param for param in match.params if param.key == "with"), None)
    who, clause = match.subjects[0], match.clause
    if means and match.phrase.move and not isinstance(who, Character):
        leader = clause.grammar.lines.leader_of(clause.world, who)
        if leader:
            match.give(means, clause.grammar.name(who))
            match.subjects = match.agent = (leader,)


def _fill_its_other(match: Match) -> None:
    name = match.clause.grammar.name
    for param in match.params:
        if param.name == match.phrase.other and match.others:
            names = [name(who) for who in match.others]
            if param.many and param.form == "after":
                names = [" ".join(names)]
            elif param.many and param.form == "key":
                names = [quote(",".join(who.name for who in match.others))]
            match.each[param.name] = [keyed(param, each) for each in names]


def find_others(match: Match) -> None:
    """Fills the parameter for the phrase's `{other}`, and those that take a person with no keyword."""
    _fill_its_other(match)
    move, name = match.phrase.move, match.clause.grammar.name
    if move and move.target == "none":
        return
    if move and move.id in match.clause.world.game.stats and _nobody_is_aimed_at(match):
        return
    _with_their_followers(match)
    for param in match.unfilled("person", forms=("word", "rest")):
        people = _people_for(match, param) or _whoever_rolled_last(match, param)
        if people and param.many:
            match.give(param, _in_a_row(match, param, people))
        elif people:
            match.each[param.name] = [name(who) for who in people]
        match.others += tuple(people)


def _with_their_followers(match: Match) -> None:
    """Those whom the subject leads are a move's means, and hardly its target."""
    clause = match.clause
    for means in (param for param in match.unfilled("person", forms=("key",)) if param.key == "with"):
        for at in match.free("people") if match.phrase.move else ():
            followers = match.words[at].people[0]
            if clause.grammar.lines.leader_of(clause.world, followers) in match.subjects:
                match.give(means, clause.grammar.name(followers))
                match.take(at)
                return


def _nobody_is_aimed_at(match: Match) -> bool:
    """A bare stat is rolled against someone who follows it, and not whoever some story names first."""
    return all(at < match.head for at in match.free("people"))


def _in_a_row(match: Match, param: Param, people: list[Named]) -> str:
    """Writes several people as one parameter, with `vs` wherever the sentence parts them into sides."""
    opposed = set()
    for before, word in pairwise(match.words):
        if param.has_sides and word.people and before.means & {"vs", "against"}:
            opposed.add(word.people[0].id)
    written: list[str] = []
    for who in people:
        if written and who.id in opposed:
            written.append("vs")
        written.append(match.clause.grammar.name(who))
    return " ".join(written)


def _whoever_rolled_last(match: Match, param: Param) -> list[Named]:
    """Help that names nobody is for the roll just made, and an awaited roll is against whoever began it."""
    world = match.clause.world
    is_help = param.required and any(each.key == "next" for each in match.params)
    if not (is_help or match.phrase.awaited):
        return []
    who, rolled = match.subjects[0], [roll for roll in world.all(Roll) if roll.thrown and roll.amends is None]
    if not rolled or rolled[-1].who == who.id:
        return []
    if is_help:
        is_theirs = rolled[-1].number in (*world.state.recent[-2:], world.state.number)
    else:
        is_theirs = rolled[-1].open and rolled[-1].other == who.id
    return [world.get(rolled[-1].who, Named)] if is_theirs else []


def _leading_to_a_target(match: Match) -> frozenset[str]:
    move = match.phrase.move
    leads = TOWARD | (_ONLY_IF_SAID & match.phrase.beside)
    following = match.words[match.head + 2 : match.head + 3]
    is_with_a_foe = any(isinstance(who, Threat) and not who.ally for word in following for who in word.people)
    if not (move and move.stat) or (is_with_a_foe and move.target != "none"):
        leads |= {"with"}
    if move and re.search(r"(for|over)\]? \{\}", move.says):
        leads -= {"against", "vs"}  # Its target is whoever it is done for.
    return leads


def _people_for(match: Match, param: Param) -> list[Named]:
    leads, people = _leading_to_a_target(match), list[Named]()
    # Whoever comes after the verb is likelier its object than whoever comes before.
    places = sorted(match.free("people"), key=lambda at: not param.many and at < match.head)
    for at in places:
        named = [who for who in match.words[at].people if who not in (*match.subjects, *people)]
        if not named or (people and not param.many) or not all(accepts(match, param, who) for who in named):
            continue
        if match.lead(at, _PREPOSITIONS - leads) is None:
            match.take(at, match.lead(at, leads))
            people += named
    return people
