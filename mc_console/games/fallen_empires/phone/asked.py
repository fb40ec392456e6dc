"""What an evening asks of a player: the checklists, the game's own offers, and improvements."""

from collections.abc import Mapping

from mc_console.games.fallen_empires.characters.choices import highlights
from mc_console.line.tokens import quote
from mc_console.view.common.phones.parts import Player
from mc_console.view.common.phones.questions import Answers, Choice, Field, Kind, Question
from mc_console.view.player import forms, making_moves
from mc_rules.core import limits
from mc_rules.core.business import Offer
from mc_rules.core.entities import Character
from mc_rules.core.terms import spelled, total
from mc_rules.core.words import count
from mc_rules.games.fallen_empires import session
from mc_rules.games.fallen_empires.battle import free_for_all
from mc_rules.games.fallen_empires.characters import dying, improvement
from mc_rules.games.fallen_empires.model.content import pack
from mc_rules.games.fallen_empires.model.entities import Pc
from mc_rules.moves import rolls

_COMEBACKS = {"hard": "With −1 hard", "weird": "With +1 weird", "playbook": "With a new playbook"}


def pc(player: Player) -> Pc:
    return player.world.get(player.who.id, Pc)


def _one_of(id_: str, kind: Kind, title: str, text: str, ways: Mapping[str, str]) -> Question:
    """Each way is a label and its whole line."""
    choices = tuple(Choice(label, label) for label in ways)
    field = Field("way", "one", "", choices, least=1)
    return Question(id_, kind, title, (field,), lambda answers: [ways[answers.text("way")]], text)


def _lifestyle(player: Player) -> Question:
    who = pc(player)
    costs = {level: session.cost(player.world, who, level) for level in range(1, len(session.LEVELS))}
    choices = [
        Choice(
            str(level),
            f"Live {session.LEVELS[level]}",
            f"{total(cost)} keep" + f" ({spelled(cost)})" * (len(cost) > 1),
        )
        for level, cost in costs.items()
        if total(cost) <= who.keep
    ]
    field = Field("level", "one", "", (*choices, Choice("0", "I can't or won't pay")), least=1)

    def lines(answers: Answers) -> list[str]:
        return [player.line("lifestyle", answers.text("level"))]

    return Question("lifestyle", "checklists", "Lifestyle", (field,), lines, f"You have {who.keep} keep.")


def _keeping(player: Player, other: Pc, offer: Offer) -> list[Question]:
    """Only its owner can offer a purse."""
    price = total(session.cost(player.world, other, 1))
    if not (other.lifestyle and other.lifestyle.how == "unpaid") or pc(player).keep < price:
        return []
    line = f"{player.name(other)} lifestyle 1 by {player.name(player.who)}"
    text = f"{offer.text} It would cost you {price} keep, and they would owe it to you."
    return [
        Question(
            f"keep:{offer.id}", "checklists", f"Pay for {other.name}?", (), lambda _: [line], text, "Pay"
        )
    ]


def _unpaid(player: Player, offer: Offer) -> Question:
    details = (forms.text_field("text", "The details"),)
    choices = (
        Choice("approach", "I approach someone", "", details),
        Choice("work", "I look for work", "", details),
        Choice("without", "I go without"),
    )

    def lines(answers: Answers) -> list[str]:
        return [
            player.line("unpaid", answers.text("how"), (text := answers.text("text")) and forms.quoted(text))
        ]

    field = Field("how", "one", "", choices, least=1)
    return Question(f"offer:{offer.id}", "checklists", "If nobody pays", (field,), lines, offer.text)


def _knowing(player: Player, offer: Offer) -> Question:
    others = tuple(Choice(str(each.id), each.name) for each in player.others)
    nobody = Choice(
        "nobody", "Nobody", "", (Field("misjudged", "one", "Then who misjudged you?", others, least=1),)
    )

    def lines(answers: Answers) -> list[str]:
        word = "misjudged" if answers.text("knows") == nobody.id else "knows"
        return [f"{player.name(int(answers.text(word)))} {word} {player.name(player.who)}"]

    field = Field("knows", "one", "", (*others, nobody), least=1, note="Their Hx with you goes up by 1.")
    return Question(f"offer:{offer.id}", "checklists", "Who knows you better?", (field,), lines, offer.text)


def _answering(player: Player, id_: str, text: str) -> Question:
    ways = {"I do what they want": player.line("complies"), "I refuse": player.line("refuses")}
    return _one_of(id_, "picks", "Do you go along?", text, ways)


def offer(player: Player, offer: Offer) -> Question | None:
    id_, who = f"offer:{offer.id}", pc(player)
    if offer.kind == "harm":
        asked = making_moves.question(player, player.world.move("suffer"), id_)
        # The harm is the offer's, and only the MC changes it.
        return asked._replace(text=offer.text, fields=tuple(f for f in asked.fields if f.id != "harm"))
    if offer.kind == "yield":
        ways = {"I flee": player.line("flees"), "I submit": player.line("submits")}
        return _one_of(id_, "picks", "Flee or submit?", offer.text, ways)
    if offer.kind == "playbook":
        books = (book for book in pack(player.world).playbooks.values() if book.id != who.playbook)
        ways = {book.name: player.line("become", quote(book.id)) for book in books}
        return _one_of(id_, "advances", "Choose a new playbook", offer.text, ways)
    if offer.kind == "unpaid" and who.lifestyle and who.lifestyle.how == "unpaid":
        return _unpaid(player, offer)
    if offer.kind == "hx-choice" and player.others:
        return _knowing(player, offer)
    return _answering(player, id_, offer.text) if offer.kind == "answer" else None


def _further(player: Player, place: improvement.Place) -> tuple[Field, ...]:
    id_, asks = f"what-{place.number}", place.improvement.asks
    if asks == "ally":
        return (forms.text_field(id_, "Their name")._replace(most=limits.NAME),)
    answers = improvement.answers(player.world, pc(player), place.improvement)
    moves = player.world.content.moves
    choices = tuple(
        Choice(word, label, moves[word].text if word in moves else "") for word, label in answers.items()
    )
    wanted = min(place.improvement.count, len(choices))
    return (Field(id_, "some", "Which?", choices, (), wanted, wanted),) if wanted else ()


def _improving(player: Player) -> Question:
    who = pc(player)
    every = improvement.sheet(player.world, who)
    places = [each for each in every if not each.taken and (improvement.late_open(who) or not each.late)]
    # One that can be taken twice is offered once.
    places = list({each.improvement.text: each for each in reversed(places)}.values())
    places.sort(key=lambda each: each.number)
    choices = tuple(
        Choice(str(each.number), each.improvement.text, "", _further(player, each)) for each in places
    )

    def lines(answers: Answers) -> list[str]:
        number = answers.text("number")
        what = answers.some(f"what-{number}") or (answers.values.get(f"what-{number}"),)
        return [player.line("improve", number, *(forms.quoted(str(each)) for each in what if each))]

    field, due = Field("number", "one", "", choices, least=1), count(who.improvements_due, "improvement")
    return Question(
        "improve", "advances", "Choose an improvement", (field,), lines, f"You have {due} due.", "Take it",
        str(len(who.improvements)),
    )  # fmt: skip


def _pressed(player: Player) -> list[Question]:
    """A 10+ to seduce or manipulate them leaves nothing to pick, and waits only for their answer."""
    world = player.world
    aimed = (roll for roll in rolls.open_rolls(world) if roll.other == player.who.id)
    return [
        _answering(player, f"answer:{roll.id}", rolls.summary(world, roll))
        for roll in aimed
        if world.move(roll.move).versus_pc and rolls.result_of(world, roll).all
    ]


def _reviving(player: Player, other: Character) -> Question:
    line, text = player.line("revive", player.name(other)), f"{other.name} is dying. It costs 2 devotion."
    return Question(
        f"revive:{other.id}", "moves", f"Revive {other.name}?", (), lambda _: [line], text, "Revive"
    )


def _in_the_melee(player: Player) -> list[Question]:
    """A free-for-all waits for a roll from each PC in it."""
    world = player.world
    melee = free_for_all.current(world)
    if not melee or player.who.id not in [each.id for each in free_for_all.yet_to_roll(world, melee)]:
        return []
    asked = making_moves.question(player, world.move("ffa"), f"ffa:{melee.id}")
    return [asked._replace(text="You are in it, and have yet to roll.", stamp=str(melee.round))]


def waiting(player: Player) -> list[Question]:
    world, who, found = player.world, pc(player), [*_in_the_melee(player), *_pressed(player)]
    phase = world.campaign.phase
    ways = {
        _COMEBACKS[how]: player.line("comeback", how) for how in dying.COMEBACKS if how not in who.comebacks
    }
    if who.dying and ways:
        found.append(_one_of("comeback", "advances", "You are dying", "If you come back, how?", ways))
    for other in player.others if who.full_devotion and who.here else ():
        if world.get(other.id, Pc).dying:
            found.append(_reviving(player, other))
    if phase == "start" and who.here:
        found += [
            each._replace(id="highlights", kind="checklists", button="Send")
            for each in highlights(player, who)
        ]
    if phase in ("start", "play") and who.lifestyle is None and session.owes_lifestyle(world, who):
        found.append(_lifestyle(player))
    for each in world.all(Offer):
        if each.kind == "unpaid" and each.who != who.id and who.here:
            found += _keeping(player, world.get(each.who, Pc), each)
    return found + ([_improving(player)] if who.improvements_due else [])
