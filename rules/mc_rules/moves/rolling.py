"""Making a move, with dice or without."""

from collections.abc import Callable, Sequence

from mc_rules.core import dice
from mc_rules.core.business import Aid, Boon, Offer, Roll
from mc_rules.core.dice import Band, DiceNeeded, Formula, Thrown
from mc_rules.core.entities import IDS_PER_ENTRY, Character, CustomMove, Someone
from mc_rules.core.facts import Rolled, Used
from mc_rules.core.pack_format import Move
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.state import World
from mc_rules.core.terms import Term, total
from mc_rules.core.words import count, listed
from mc_rules.moves import moment, rolls, settling, totals
from mc_rules.moves.traits import traits, ward_against

BARE, UNAIDED = "bare", "unaided"
_EDGES = {1: "advantage", -1: "disadvantage"}
COMMON_TAGS = {
    BARE: "forward, ongoing, waiting help and other standing bonuses are neither added nor spent",
    UNAIDED: "help and interference never change it, and wait for the next roll",
    "aid": "it helps or hinders another PC's roll",
    rolls.INQUIRY: "it searches or reads, so a hit offers the scene's unrevealed clues",
    moment.LAST_CHANCE: "it is a way back from death, so it is never folded away or dropped unasked",
    rolls.HIGH_IS_BAD: "a high roll is the worst result, and is coloured so",
    "shared-hold": "its subject may spend its hold too",
    "learns": "following its bonus in vain earns experience",
    "own-options": "its options come from the character's sheet",
}


def choose_stat(
    world: World, who: Character, move: Move, target: Someone | None, value: Callable[[str], int]
) -> tuple[str, Move | None]:
    """Returns the stat to roll, and the move that swapped it in.

    An optional swap is used only if it is higher.
    """
    swaps = [s for s in traits(world, who, "swap", move, target) if s.trait.instead_of in ("", move.stat)]
    forced: list[tuple[str, Move | None]] = [(s.trait.what, s.move) for s in swaps if not s.trait.optional]
    optional = [(s.trait.what, s.move) for s in swaps if s.trait.optional]
    choices = [*(forced or [(move.stat, None)]), *optional]
    return max(choices, key=lambda choice: value(choice[0]))


def stat_term(
    world: World,
    roll: Roll,
    asked: str | None,
    value: Callable[[str], int],
    label: Callable[[str], str] = str,
) -> Term:
    """Sets the stat that `roll` uses, and returns its term: the one `asked` for, or else the best allowed."""
    who, move = world.get(roll.who, Character), world.move(roll.move)
    target = world.find(roll.other, Someone)

    def worth(name: str) -> int:
        return field.amount if (field := world.game.field_term(world, roll, name)) else value(name)

    if asked:
        swaps = traits(world, who, "swap", move, target)
        stat, via = asked, next((s.move for s in swaps if s.trait.what == asked), None)
    else:
        stat, via = choose_stat(world, who, move, target, worth)
    roll.stat, roll.via = stat, via.id if via else ""
    amount, name = world.game.field_term(world, roll, stat) or (value(stat), label(stat))
    return Term(amount, f"{name} ({via.name.lower()})" if via else name)


def boons_for(world: World, who: Someone, kinds: Sequence[str], against: Someone | None) -> list[Boon]:
    foes = (None, against.id if against else None)
    return [b for b in world.all(Boon) if b.who == who.id and b.kind in kinds and b.other in foes]


def use_up(play: Play, boons: Sequence[Boon]) -> None:
    play.delete(*(boon for boon in boons if boon.lasts == "once"))


def standing_terms(play: Play, roll: Roll) -> list[Term]:
    """Returns the terms for forward, ongoing and other boons. Calling this spends the forward."""
    who, move, target = play.get(roll.who, Character), play.move(roll.move), play.find(roll.other, Someone)
    terms = [Term(play.game.scale.formula.bonus, "with the dice"), *play.game.roll_terms(play, roll)]
    terms += [source.term for source in traits(play, who, "roll", move, target)]
    if BARE not in move.tags:
        boons = boons_for(play, who, ("forward", "ongoing", "roll"), target)
        terms += [Term(who.forward, "forward"), Term(who.ongoing, "ongoing")]
        terms += [Term(boon.amount, boon.label) for boon in boons]
        who.forward = 0
        use_up(play, boons)
    return [term for term in terms if term.amount]


def _require_a_target(play: Play, who: Someone, move: Move, target: Someone | None) -> None:
    """Refuses a move that lacks its target, or has one that it cannot be made on."""
    if move.target == "required" and not target:
        raise Refusal(f"{move.name} needs someone to make it on. Put their name after it.")
    if "aid" in move.tags and (not isinstance(target, Character) or target.id == who.id):
        raise Refusal(f"{move.name} works on another PC's roll. Put their name after it.")
    if target and (ward := ward_against(play, target, move)):
        raise Refusal(f"{target.name} is protected by {ward.name.lower()}. To end it: set {ward.id}=no.")


def begin(play: Play, who: Someone, move: Move, target: Someone | None) -> Roll:
    """Starts a roll. Its dice have not been thrown yet."""
    _require_a_target(play, who, move, target)
    asked = [o for o in play.all(Offer) if (o.kind, o.who, o.what) == ("move", who.id, move.id)]
    play.delete(*asked)
    if isinstance(who, Character) and not (asked or move.common or move.id in who.moves):
        play.warn(f"{who.name} does not have {move.name.lower()}.")
    if who.dead or (isinstance(who, Character) and not who.here):
        play.warn(f"{who.name} is {'dead' if who.dead else 'not at the table'}.")
    who.acted = play.number
    roll = play.add(Roll(who=who.id, other=target.id if target else None, move=move.id))
    play.game.require_costs(play, roll)
    return roll


def throw(
    play: Play,
    roll: Roll,
    thrown: Thrown | None,
    terms: Sequence[Term],
    extra: Sequence[Term] = (),
    at_next: bool = False,
) -> None:
    """Throws the dice. A called total or band already holds `terms`, but never `extra` or help."""
    cause = rolls.cause_of(play, roll)
    who, move, target = cause.who, cause.move, cause.target
    is_called, scale = bool(thrown and (thrown.form == "called" or thrown.band)), play.game.scale
    roll.terms = [*(() if is_called else terms), *extra]
    if is_called and (scale.least, scale.most) != (None, None):
        roll.facts[totals.HELD] = total(terms)
    waiting = [] if {BARE, UNAIDED} & set(move.tags) else boons_for(play, who, ("aid",), None)
    roll.aids = [Aid(boon.source or boon.id, boon.amount, boon.label) for boon in waiting]
    play.delete(*waiting)
    aim_help(play, roll, at_next)
    said = rolls.headline(who, move, target)
    edge = _edge_of(roll)
    thrown = thrown or _by_program(play, roll, said, edge)
    _check_faces(play, roll, thrown, edge)
    roll.thrown, note = _kept(thrown, scale.formula.with_edge(edge), edge)
    if not edge and "advantage" in roll.facts:
        note += " (advantage and disadvantage cancel)"
    totals.score(play, roll)
    text = ": ".join(filter(None, (said + note, rolls.arithmetic(play, roll))))
    is_moot = moment.NO_PERIL in roll.facts
    facts = Rolled(move=move.public_name, key=move.id, is_moot=is_moot, **dict(rolls.scored(play, roll)))
    rolls.veil(play.say("roll", text, who, target, facts=facts, said=said), roll, said)
    _open_letter(play, roll)
    for earlier in rolls.open_rolls(play):
        if earlier.who == who.id and not rolls.is_mechanical(play, earlier):
            settling.pass_over(play, earlier)
    play.game.pay_costs(play, roll)
    _land(play, roll)
    play.game.after_roll(play, roll)


def _edge_of(roll: Roll) -> int:
    """Returns 1 for advantage, -1 for disadvantage, and 0 for neither or both."""
    return sum(edge for edge, name in _EDGES.items() if name in roll.facts)


def _open_letter(play: Play, roll: Roll) -> None:
    """Tells the reader of a love letter its title, which the table never hears."""
    for letter in play.peek(CustomMove):
        if letter.key == roll.move and letter.letter_to is not None:
            play.get(letter.id, CustomMove).sealed = False
            play.say("reminder", f"The letter is “{letter.move.name}”.", to=[letter.letter_to])


def aim_help(play: Play, roll: Roll, at_next: bool) -> None:
    """Points help or interference at its target's latest roll, if it can still change that one."""
    move, target = play.move(roll.move), play.find(roll.other, Someone)
    against_pcs = move.versus_pc.each() if move.versus_pc else []
    helps = "aid" in move.tags or any(effect.do == "aid" for each in against_pcs for effect in each.effects)
    helped = amendable(play, target) if helps and target and not at_next else None
    if helped and not _depends_on(play, roll, helped):
        roll.amends = helped.id


def _check_faces(play: Play, roll: Roll, thrown: Thrown, edge: int) -> None:
    """Refuses dice that cannot be, and says so where an edge had no die to drop."""
    scale, given = play.game.scale, len(thrown.values) if thrown.form == "faces" else 0
    formula = scale.formula.with_edge(edge)
    if not edge and "advantage" in roll.facts and given > len(formula.sides):
        wanted = count(len(formula.sides), "face")
        raise Refusal(f"Advantage and disadvantage cancel on this roll, so give {wanted}, not {given}.")
    thrown.check(scale, edge)
    if edge and 0 < given < len(formula.sides):
        play.warn(
            f"{play.name(roll.who)} has {'advantage' if edge > 0 else 'disadvantage'}, which rolls "
            f"{len(formula.sides)} dice. What was typed is taken as the {given} kept."
        )


def _kept(thrown: Thrown, formula: Formula, edge: int) -> tuple[Thrown, str]:
    """Returns the dice that count, and what the log says of the rest."""
    faces = list(thrown.values)
    dropped = formula.dropped(faces) if thrown.form == "faces" else []
    for face in dropped:
        faces.remove(face)
    notes = [
        _EDGES.get(edge, ""),
        f"{listed(map(str, dropped))} dropped" if dropped else "",
    ]
    return thrown._replace(values=tuple(faces)), f" ({', '.join(filter(None, notes))})" if any(notes) else ""


def _depends_on(play: Play, roll: Roll, other: Roll) -> bool:
    """Tells whether `other` helped `roll`, directly or through others. Help cannot go round in a circle."""
    sources = [aid.source for aid in roll.aids]
    helpers = [each for each in play.all(Roll) if each.id in sources or each.amends == roll.id]
    return any(each.id == other.id or _depends_on(play, each, other) for each in helpers)


def _by_program(play: Play, roll: Roll, said: str, edge: int) -> Thrown:
    scale = play.game.scale
    formula = scale.formula.with_edge(edge)
    if play.dice:
        return Thrown("faces", formula.throw(play.dice))

    def band(rolled: int) -> Band:
        roll.thrown = Thrown("sum", (rolled,))
        return play.game.score(play, roll)[1]

    totals.cap(play, roll)
    odds = dice.odds(formula, scale, band)
    adds_aid = play.game.score(play, roll)[0] != rolls.unaided(roll)
    if edge:
        said += f" with {_EDGES[edge]}"
    raise DiceNeeded(
        said,
        [*roll.terms, *(rolls.aid_terms(roll) if adds_aid else ())],
        odds,
        scale._replace(formula=formula),
    )


def amendable(world: World, who: Someone) -> Roll | None:
    """Returns someone's latest roll, if help or interference can still change it."""
    roll = rolls.latest(world, who)
    if roll is None or UNAIDED in world.move(roll.move).tags:
        return None
    return roll if roll.open or roll.number in world.state.recent else None


def use(play: Play, roll: Roll, band: Band = "10+", free: bool = False) -> None:
    """Makes a move with no dice, as if they had fallen in `band`."""
    cause = rolls.cause_of(play, roll)
    roll.band, cause.who.acted = band, play.number
    if cause.move.group != "follow-up":
        said = rolls.headline(cause.who, cause.move, cause.target)
        play.say("move", said, cause.who, cause.target, facts=Used(roll=roll.id, key=roll.move))
    _open_letter(play, roll)
    if not (rolls.result_of(play, roll).text or cause.move.stat) and cause.move.text:
        play.say("reminder", cause.move.text, **rolls.audience(cause.move, roll.who))
    if not free:
        play.game.pay_costs(play, roll)
    _land(play, roll)
    if roll.open and not rolls.picks_allowed(play, roll):
        settling.settle(play, roll)


def follow(
    play: Play, who: Someone, move: str, target: Someone | None, band: Band = "10+", after: Roll | None = None
) -> Roll:
    """Makes the move that the roll `after` leads to, in the same way. The character need not have it."""
    roll = play.add(Roll(who=who.id, other=target.id if target else None, move=move))
    # Settled rolls are tidied away, so ids are what counts the links of a chain.
    if roll.id % IDS_PER_ENTRY > IDS_PER_ENTRY // 2:
        raise Refusal(f"{play.move(move).name} keeps leading to itself. Its pack needs mending.")
    if after:
        roll.via, roll.facts = after.via, dict(after.facts)
    use(play, roll, band, free=True)
    return roll


def _land(play: Play, roll: Roll) -> None:
    settling.announce(play, roll)
    settling.grant(play, roll)
    roll.open = rolls.needs_settling(play, roll)
    settling.tidy(play)
