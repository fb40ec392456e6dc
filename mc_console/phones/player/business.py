"""Unfinished business that is a player's to settle: picks, offers and hold."""

from collections.abc import Iterator

from mc_console.fields import sheet_fields
from mc_console.phones.player import options
from mc_console.view.asking import making_moves
from mc_console.view.common.phone_parts import PhoneParts, Player
from mc_console.view.common.questions import Alternative, Answers, Field, Question
from mc_rules.core.business import Hold, Offer, Roll
from mc_rules.core.words import capital
from mc_rules.moves import holds, prompts, rolls, totals

_ANYTHING_ELSE = "other"


def _is_chooser(player: Player, roll: Roll) -> bool:
    chooser = rolls.result_of(player.world, roll).chooser
    return player.who.id == {"player": roll.who, "target": roll.other, "mc": None}[chooser]


def _picks(player: Player, roll: Roll) -> Question | None:
    world = player.world
    if not (_is_chooser(player, roll) and (allowed := rolls.picks_allowed(world, roll))):
        return None
    result, picked = rolls.result_of(world, roll), tuple(str(pick.place) for pick in roll.picks)
    choices = tuple(options.choices(player, rolls.options_of(world, roll), roll))
    least = allowed
    if result.optional:  # To pick nothing is to settle the roll, which in a clash only the MC may do.
        least = 0 if roll.clash is None else 1
    if rolls.asks_questions(world, roll):
        least = min(least, len(picked) + 1)
    ticked = picked or tuple(str(pick.place) for pick in rolls.forced(world, roll))
    # A result's text speaks to whoever rolled.
    note = result.text if roll.who == player.who.id else ""
    field = Field("options", "some", world.move(roll.move).name, choices, ticked, least, allowed, note)

    def lines(answers: Answers) -> list[str]:
        words = [options.with_subject(player, answers, place) for place in answers.some("options")]
        return [
            player.line("pick", *words, f"for={roll.number}") if words else player.line("ok", roll.number)
        ]

    title = f"Choose up to {allowed}" if result.optional else f"Choose {allowed}"
    text, is_done = rolls.summary(world, roll), len(picked) == allowed
    return Question(f"pick:{roll.id}", "picks", title, (field,), lines, text, "Choose", done=is_done)


def _further_choice(player: Player, offer: Offer) -> Question | None:
    offered = prompts.options_of(player.world, offer)
    if not (offered and _is_chooser(player, prompts.as_roll(offer))):
        return None

    def lines(answers: Answers) -> list[str]:
        place = answers.text("option")
        word = options.with_subject(player, answers, place, offered[int(place)].word)
        return [player.line("pick", word, f"for={offer.number}")]

    choices = tuple(options.choices(player, offered, prompts.as_roll(offer)))
    field = Field("option", "one", player.world.move(offer.what).name, choices, least=1)
    return Question(f"offer:{offer.id}", "picks", "Choose 1", (field,), lines, offer.text, "Choose")


def _total(player: Player, offer: Offer, roll: Roll) -> Question | None:
    if not (possible := totals.possible_totals(player.world, roll)):
        return None
    field = Field("total", "number", "The total, before help", (), possible[0], min(possible), max(possible))

    def lines(answers: Answers) -> list[str]:
        return [player.line("total", answers.number("total"), f"for={roll.number}")]

    return Question(f"offer:{offer.id}", "moves", "What was your total?", (field,), lines, offer.text)


def _offer(player: Player, parts: PhoneParts, offer: Offer) -> Question | None:
    if offer.kind == prompts.CHOICE:
        return _further_choice(player, offer)
    if offer.who != player.who.id:
        return None
    if offer.kind == "move":
        move = player.world.move(offer.what)
        asked = making_moves.question(player, move, f"offer:{offer.id}", offer.other)
        # It was offered as it stands, so it is seldom aimed at anyone.
        fields = (f._replace(rare=True) if f.id == "target" and not f.least else f for f in asked.fields)
        return asked._replace(text=offer.text, fields=tuple(fields))
    if roll := totals.asked_about(player.world, offer):
        return _total(player, offer, roll)
    return sheet_fields.offer(player, offer) or parts.offer(player, offer)


def waiting(player: Player, parts: PhoneParts) -> Iterator[Question]:
    """Yields the player's picks and then their offers, newest first."""
    world, me = player.world, player.who.id
    found = [_picks(player, roll) for roll in reversed(rolls.open_rolls(world)) if roll.involves(me)]
    found += [_offer(player, parts, offer) for offer in reversed(world.all(Offer)) if offer.involves(me)]
    return filter(None, found)


def _can_spend(player: Player, hold: Hold) -> bool:
    is_shared = hold.holder is not None and "shared-hold" in player.world.move(hold.move).tags
    return hold.holder == player.who.id or (is_shared and hold.involves(player.who.id))


def _spending(player: Player, hold: Hold) -> Question:
    is_own = hold.holder == player.who.id
    buys = {
        place: option
        for place, option in holds.options_of(player.world, hold).items()
        if is_own or all(effect.do != "holder-only" for effect in option.effects)
    }
    # The count is only a note, so an answer stands for as long as there is hold enough for it.
    left = f"There is {hold.left} hold to spend."
    fields = []
    if buys:
        choices = (*options.choices(player, buys), Alternative(_ANYTHING_ELSE, "Something else"))
        fields.append(Field("on", "one", "On what?", choices, least=1))
    fields.append(Field("amount", "number", "How much", value=1, least=1, most=hold.left, note=left))

    def lines(answers: Answers) -> list[str]:
        place = answers.text("on")
        against = options.against(answers, place)
        on = f"on {options.with_subject(player, answers, place)}" if place.isdecimal() else ""
        aimed = f"against {player.name(against)}" if against else ""
        return [player.line("spend", answers.number("amount") or 1, on, aimed, f"roll={hold.number}")]

    text = capital(holds.describe(player.world, hold))
    return Question(f"hold:{hold.id}", "hold", "Spend hold", tuple(fields), lines, text, "Spend")


def spending(player: Player) -> list[tuple[Hold, Question]]:
    return [(h, _spending(player, h)) for h in reversed(player.world.all(Hold)) if _can_spend(player, h)]
