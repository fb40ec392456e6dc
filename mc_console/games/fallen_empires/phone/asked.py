"""What an evening asks of a player: the checklists, the game's own offers, and improvements."""

from collections.abc import Mapping

from mc_console.games.fallen_empires.characters.choices import highlights
from mc_console.games.fallen_empires.characters.improvement_rows import as_advance
from mc_console.games.fallen_empires.panes import offers
from mc_console.games.shared import advances
from mc_console.line.tokens import quote
from mc_console.view.asking import forms, making_moves
from mc_console.view.common.phone_parts import Player
from mc_console.view.common.questions import Alternative, Answers, Field, Kind, Question
from mc_rules.campaign import sessions
from mc_rules.core.business import Offer
from mc_rules.core.entities import Character
from mc_rules.core.terms import spelled, total
from mc_rules.core.words import capital, count
from mc_rules.games.fallen_empires import session
from mc_rules.games.fallen_empires.characters import dying, history, improvement, partners
from mc_rules.games.fallen_empires.economy import fortunes
from mc_rules.games.fallen_empires.model.content import pack
from mc_rules.games.fallen_empires.model.entities import Pc
from mc_rules.moves import rolls


def pc(player: Player) -> Pc:
    return player.world.get(player.who.id, Pc)


def _one_of(id_: str, kind: Kind, title: str, text: str, ways: Mapping[str, str]) -> Question:
    """Asks for one of several ways. `ways` has the whole line for each label."""
    choices = tuple(Alternative(label, label) for label in ways)
    field = Field("way", "one", "", choices, least=1)
    return Question(id_, kind, title, (field,), lambda answers: [ways[answers.text("way")]], text)


def _lifestyle(player: Player) -> Question:
    who = pc(player)
    costs = {level: session.cost(player.world, who, level) for level in range(1, len(session.LEVELS))}
    choices = [
        Alternative(
            str(level),
            f"Live {session.LEVELS[level]}",
            f"{total(cost)} keep ({spelled(cost)})" if len(cost) > 1 else f"{total(cost)} keep",
        )
        for level, cost in costs.items()
        if total(cost) <= fortunes.means(player.world, who)
    ]
    field = Field("level", "one", "", (*choices, Alternative("0", "I can't or won't pay")), least=1)

    def lines(answers: Answers) -> list[str]:
        return [player.line("lifestyle", answers.text("level"))]

    return Question("lifestyle", "checklists", "Lifestyle", (field,), lines, f"You have {who.keep} keep.")


def _keeping(player: Player, other: Pc, offer: Offer) -> list[Question]:
    """Asks whether to pay for another PC's lifestyle, since only its owner can offer a purse."""
    price = total(session.cost(player.world, other, 1))
    is_in_need = other.lifestyle is not None and other.lifestyle.how in ("unpaid", "approach")
    if not is_in_need or fortunes.means(player.world, pc(player)) < price:
        return []
    choices = (
        Alternative("pay", "I pay", f"It costs you {price} keep, which they then owe you."),
        Alternative("no", "Not me"),
    )

    def lines(answers: Answers) -> list[str]:
        if answers.text("pays") == "no":
            return []
        return [f"{player.name(other)} lifestyle 1 by {player.name(player.who)}"]

    field = Field("pays", "one", "", choices, least=1)
    return [Question(f"keep:{offer.id}", "checklists", f"Pay for {other.name}?", (field,), lines, offer.text)]


def _unpaid(player: Player, offer: Offer) -> Question:
    details = (forms.text_field("text", "The details"),)
    choices = (
        Alternative("approach", "I approach someone", "", details),
        Alternative("work", "I look for work", "", details),
        Alternative("without", "I go without"),
    )

    def lines(answers: Answers) -> list[str]:
        return [
            player.line("unpaid", answers.text("how"), (text := answers.text("text")) and forms.quoted(text))
        ]

    field = Field("how", "one", "", choices, least=1)
    return Question(f"offer:{offer.id}", "checklists", "If nobody pays", (field,), lines, offer.text)


def _knowing(player: Player, offer: Offer) -> Question:
    others = tuple(Alternative(str(each.id), each.name) for each in player.others)
    nobody = Alternative(
        "nobody", "Nobody", "", (Field("misjudged", "one", "Then who misjudged you?", others, least=1),)
    )

    def lines(answers: Answers) -> list[str]:
        word = "misjudged" if answers.text("knows") == nobody.id else "knows"
        when = offers.which_session(player.world, offer)
        return [f"{player.name(int(answers.text(word)))} {word} {player.name(player.who)}{when}"]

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


def _improving(player: Player) -> Question:
    world, who = player.world, pc(player)
    places = [each for each in improvement.sheet(world, who) if improvement.late_open(who) or not each.late]
    left = [as_advance(world, who, player.name(who), each) for each in places if not each.taken]
    text = f"You have {count(who.improvements_due, 'improvement')} due."
    return advances.question("Choose an improvement", text, left, str(len(who.improvements)))


def _pressed(player: Player) -> list[Question]:
    aimed = (roll for roll in partners.unanswered(player.world) if roll.other == player.who.id)
    return [_answering(player, f"answer:{roll.id}", rolls.summary(player.world, roll)) for roll in aimed]


def _reviving(player: Player, other: Character) -> Question:
    line, text = player.line("revive", player.name(other)), f"{other.name} is dying. It costs 2 devotion."
    return Question(
        f"revive:{other.id}", "moves", f"Revive {other.name}?", (), lambda _: [line], text, "Revive"
    )


def _life_and_death(player: Player) -> list[Question]:
    """Asks a dying PC how they come back, and one with devotion whether they revive the dying."""
    world, who, found = player.world, pc(player), []
    ways = {capital(label): player.line("comeback", how) for how, label in dying.ways_back(who).items()}
    if who.dying and ways:
        found.append(_one_of("comeback", "advances", "You are dying", "If you come back, how?", ways))
    if who.full_devotion and who.here:
        found += [_reviving(player, other) for other in player.others if world.get(other.id, Pc).dying]
    return found


def _checklist(player: Player) -> list[Question]:
    """Asks what is still open of the start of the session."""
    world, who, stage = player.world, pc(player), sessions.stage(player.world)
    if not who.here:
        return []
    found = []
    if stage == "start" and history.lacks_highlights(who):
        (asked,) = highlights(player, who)
        found.append(asked._replace(id="highlights", kind="checklists", button="Send"))
    if stage in ("start", "play") and who.lifestyle is None and session.owes_lifestyle(world, who):
        found.append(_lifestyle(player))
    for each in world.all(Offer):
        if each.kind == "unpaid" and each.who != who.id:
            found += _keeping(player, world.get(each.who, Pc), each)
    return found


def waiting(player: Player) -> list[Question]:
    found = [*_pressed(player), *_life_and_death(player), *_checklist(player)]
    if pc(player).improvements_due:
        found.append(_improving(player))
    return found
