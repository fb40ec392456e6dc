"""Making a Fallen Empires move: what is added to the dice, and what the roll sets going."""

from collections.abc import Callable
from typing import Any

from mc_rules.battle import exchanges, joining
from mc_rules.core.business import Roll
from mc_rules.core.dice import Thrown
from mc_rules.core.entities import Someone
from mc_rules.core.pack_format import Move
from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal
from mc_rules.core.terms import Adjustment, Term
from mc_rules.games.fallen_empires.battle import exchange, free_for_all, guards, reach
from mc_rules.games.fallen_empires.characters import devotion, history, mounts, wounds
from mc_rules.games.fallen_empires.economy import fortunes, holdings, keep
from mc_rules.games.fallen_empires.model.content import HX
from mc_rules.games.fallen_empires.model.entities import Exchange, Fighter, Pc
from mc_rules.games.fallen_empires.model.vocabulary import SPENT
from mc_rules.moves import doubts, rolling
from mc_rules.moves.traits import traits
from mc_rules.sheet import bearing

_MOST_FROM_SPENDING = 3
_NEEDS_ANOTHER = ("hit", "carrot", "keep", "hx")
_LABELS = {HX: "Hx", "harm": "harm suffered", "keep": "keep spent", "devotion": "devotion spent"}


def make(
    play: Play,
    who: Pc,
    move: Move,
    target: Someone | None = None,
    thrown: Thrown | None = None,
    bonus: int = 0,
    stat: str | None = None,
    at_next: bool = False,
    read: bool = False,
    spend: int | None = None,
    harm: int | None = None,
    band: Fighter | None = None,
    aimed: bool = False,
    bunched: bool = False,
    **asked: Any,
) -> None:
    if target is who and move.does(*_NEEDS_ANOTHER):
        raise Refusal(f"{move.name} needs someone else to make it on.")
    exchange.require_band(band, target)
    if _needs_no_roll(play, who, move, target, spend):
        if thrown:
            play.warn("There is no roll for this, so the dice are left out.")
        return
    target = target or _answered(play, who, move, band)
    if "battle" in move.tags or move.trigger == "battle":
        _enter_battle(play, who, move, target)
    roll = rolling.begin(play, who, move, target)
    if "plenty" in move.tags and move.id not in holdings.gifts(play, who):
        play.warn(f"Nothing gives {who.name} {move.name.lower()} at present.")
    if not move.stat:
        rolling.aim_help(play, roll, at_next)
        rolling.use(play, roll)
        return
    guards.end_before_a_new_roll(play, move, band or who)
    opened = _set_going(play, roll, band, aimed, bunched)
    given = {"harm": wounds.claim_harm_move(play, who, roll, harm)} if move.stat == "harm" else {}
    if move.stat in SPENT:
        given[move.stat] = _spending(play, who, move, roll, spend or 0)
    extra = bearing.asked_for(play, roll, bonus, **asked)
    terms = [_stat_term(play, roll, stat, lambda each: _value(who, target, given, each))]
    terms += _mount_terms(play, who, move, target) + ([] if band else _weapon_terms(play, who, move, roll))
    terms += rolling.standing_terms(play, roll)
    claim_choices(play, roll)
    rolling.throw(play, roll, thrown, terms, extra + ([_read_term(play, who)] if read else []), at_next)
    doubts.check_called(play, roll, terms, _instead_of_total(move, target, thrown, spend, harm))
    _mark_the_sheet(play, who, move, roll)
    if opened:
        exchange.preview(play, opened)


def _answered(play: Play, who: Pc, move: Move, band: Fighter | None) -> Someone | None:
    """Returns whom a move with no target answers, if an exchange is waiting for this PC's roll."""
    found = exchange.awaiting(play, who, None, band) if "exchange" in move.tags else None
    if found is None:
        return None
    waiting, side = found
    return play.get(waiting.facing(side).actor, Someone)


def _mark_the_sheet(play: Play, who: Pc, move: Move, roll: Roll) -> None:
    """Pays what was spent on a roll, and marks experience for a highlight."""
    if move.stat == "devotion":
        devotion.spend(play, who, roll.spent)
    elif move.stat == "keep" and roll.spent:
        keep.change(play, who, -roll.spent, move.name.lower())
    if roll.stat in who.highlights and move.stat != "harm":
        history.mark_experience(play, who, 1, _LABELS.get(roll.stat, roll.stat))


def _enter_battle(play: Play, who: Pc, move: Move, target: Someone | None) -> None:
    """Brings the maker of a battle move in. Its target comes in against them, or if guarded, beside them."""
    if target and "exchange" in move.tags:
        joining.oppose(play, who, target)
    else:
        joining.enter(play, who, target, beside=who if guards.stands_guard(move) else None)


def _instead_of_total(
    move: Move, target: Someone | None, thrown: Thrown | None, spend: int | None, harm: int | None
) -> str:
    """Says what a small number after this move is likely to mean, other than a total."""
    number = thrown.values[0] if thrown and thrown.form == "called" else None
    if number is None or number > _MOST_FROM_SPENDING:
        return ""
    if move.stat == "harm" and harm is None:
        return f"If it is the harm suffered, say harm={number}."
    if move.stat not in SPENT or spend is not None:
        return ""
    if "heals" in move.tags:
        whose = f"{target.name}'s" if target else "their"
        return f"To erase {whose} wounds, say wounds -{number}. To spend devotion, say spend={number}."
    return f"If it is the {move.stat} spent, say spend={number}."


def _needs_no_roll(play: Play, who: Pc, move: Move, target: Someone | None, spend: int | None) -> bool:
    if "heals" in move.tags:
        return devotion.tend(play, who, target, spend)
    holding = holdings.decided_by(who, move)
    if holding and play.campaign.phase != "between" and holding.decided == play.campaign.session:
        play.warn(f"{move.name} has already been rolled this session.")
    if holding and holding.kind == "stronghold" and not play.switched(who, "secure"):
        play.say("move", f"{who.name}'s stronghold is not secure, so it is in want", who)
        fortunes.want(play, who, holding, None)
        play.withdraw(who, "move", move.id)
        return True
    return False


def _set_going(play: Play, roll: Roll, band: Fighter | None, aimed: bool, bunched: bool) -> Exchange | None:
    move, target = play.move(roll.move), play.find(roll.other, Fighter)
    if "free-for-all" in move.tags:
        free_for_all.join(play, roll)
    elif "exchange" in move.tags and target:
        return exchange.join(play, roll, target, band, aimed, bunched)
    elif "exchange" in move.tags:
        play.warn("No enemy was named, so no harm is worked out.")
    roll.facts |= {name: 1 for name, true in (("aimed", aimed), ("bunched", bunched)) if true}
    if band:
        roll.facts[exchange.BAND] = band.id
    return None


def _stat_term(play: Play, roll: Roll, stat: str | None, value: Callable[[str], int]) -> Term:
    term = rolling.stat_term(play, roll, stat, value, lambda each: _LABELS.get(each, each))
    if exchange.BAND in roll.facts and exchange.weapon_move(play, roll).id != roll.move:
        # The band is the weapon, so a move that brings its own is not used.
        roll.stat, roll.via = stat or play.move(roll.move).stat, ""
        return Term(value(roll.stat), _LABELS.get(roll.stat, roll.stat))
    return term


def _value(who: Pc, target: Someone | None, given: dict[str, int], stat: str) -> int:
    if stat == HX:
        if not isinstance(target, Pc) or target.id == who.id:
            raise Refusal("Rolling Hx needs another PC as its target.")
        return who.hx.get(target.id, 0)
    if stat == "fortune":
        return followers.fortune if (followers := who.holding("followers")) else 0
    return given.get(stat, who.stats.get(stat, 0))


def _spending(play: Play, who: Pc, move: Move, roll: Roll, own: int) -> int:
    there = who.keep
    if move.stat == "devotion":
        there = who.devotion
        if own > devotion.MOST_ON_A_ROLL:
            raise Refusal(f"A roll takes 0 to {devotion.MOST_ON_A_ROLL} devotion.")
    if own > there:
        raise Refusal(f"{who.name} has {there} {move.stat}, and cannot spend {own}.")
    roll.spent = own
    worth = own + 1 if move.stat == "devotion" and who.acolyte else own
    if worth > _MOST_FROM_SPENDING:
        play.warn(
            f"The roll's bonus stops at +{_MOST_FROM_SPENDING}, so {worth - _MOST_FROM_SPENDING} is wasted."
        )
    return min(worth, _MOST_FROM_SPENDING)


def _mount_terms(play: Play, who: Pc, move: Move, target: Someone | None) -> list[Term]:
    """Returns what the roller's mount adds to a mounted move, and what the target's takes off."""
    mine, terms = who.mount, []
    if {"race", "strength"} & set(move.tags) and not who.riding:
        play.warn(f"{who.name} is on foot.")
    if mine and "race" in move.tags:
        terms.append(Term(mine.fast, f"{mine.kind.lower()}'s speed"))
    if mine and "strength" in move.tags:
        terms.append(Term(mine.strong, f"{mine.kind.lower()}'s strength"))
    if isinstance(target, Fighter) and {"race", "leap"} & set(move.tags):
        if theirs := mounts.in_a_chase(play, target):
            terms.append(Term(-theirs.fast, f"their {theirs.kind.lower()}'s speed"))
        elif target.riding:
            play.warn(
                f"{target.name} has no mount on the sheet, so no speed counts for them. Say: ride horse."
            )
    return [term for term in terms if term.amount]


def _weapon_terms(play: Play, who: Pc, move: Move, roll: Roll) -> list[Term]:
    weapon, target = who.in_hand, play.find(roll.other, Fighter)
    bodiless = any(trait.does == "weapon" for trait in exchange.weapon_move(play, roll).traits)
    if not weapon or "sure" not in weapon.tags or "armed" not in move.tags or bodiless:
        return []
    if roll.clash and target and not reach.usable(weapon, reach.spacing(play, who, target).distance):
        return []
    return [Term(1, weapon.name.lower())]


def _read_term(play: Play, who: Pc) -> Term:
    if not rolling.boons_for(play, who, ("read",), None):
        play.warn(f"{who.name} has no reading of a situation to act on.")
    better = [source.term for source in traits(play, who, "read")]
    return max([Term(1, "reading"), *better], key=lambda term: term.amount)


def claim_choices(play: Play, roll: Roll) -> None:
    """Gives a roll any extra choice from an ally, if it is a battle move that has something to choose."""
    move, who = play.move(roll.move), play.get(roll.who, Someone)
    if "battle" in move.tags and move.options and move.stat:
        boons = rolling.boons_for(play, who, ("choice",), play.find(roll.other, Someone))
        roll.extra_picks += max(sum(boon.amount for boon in boons), 0)
        rolling.use_up(play, boons)


def hx_line(
    play: Play, who: Pc, other: Pc, change: Adjustment | None = None, thrown: Thrown | None = None
) -> None:
    """Changes Hx, or with dice, rolls it as the name of any stat does."""
    if thrown and thrown.form != "called" and not (change and change.sets):
        make(play, who, play.move("history"), other, thrown, change.amount if change else 0)
    elif change and not thrown:
        history.adjust(play, who, other, change)
    else:
        raise Refusal("Say +N or -N to change Hx, or =N to set it. To roll it: history NAME.")


def unseat(play: Play, who: Fighter, target: Fighter) -> None:
    """Tries to unseat a rider. Anyone may, since it needs no roll."""
    if not target.riding:
        raise Refusal(f"{target.name} is not riding.")
    coming = (blow for each in play.all(Exchange) for blow in exchanges.blows_of(play, each))
    if target.harmed not in play.state.recent and not any(
        b.victim.id == target.id and b.harm for b in coming
    ):
        play.warn(f"Unseating takes at least 1 harm, and {target.name} has not just been harmed.")
    joining.engage(play, who, target)
    rolling.follow(play, who, "unseat", target)
