"""Answers on what is unfinished: open business, clocks, choices that a PC has yet to make, and turns."""

from mc_console.commands.answers.question import Question, alike, words_under
from mc_console.story.between import reminders
from mc_console.story.prep import promises, spotlight
from mc_console.talk.lexicon.words import english
from mc_rules.campaign import clocks, custom_moves, mentions
from mc_rules.core.entities import Character, Named
from mc_rules.core.words import listed
from mc_rules.moves import rolls

_MOST = 12
_NEAREST = 3


def _names_all(question: Question, text: str, everyone: list[Named]) -> bool:
    named = {who.id for who in mentions.named_in(question.table.world, text)}
    return all(who.id in named for who in everyone)


def unfinished(question: Question) -> str:
    """Answers "what is still open with Tolle?". With no name, the page for next time is the answer."""
    if not (question.named and question.is_of("unfinished")) or question.says("who", "where", "when"):
        return ""
    titles = {each.text: group.title for group in reminders.groups(question.view) for each in group.reminders}
    found = [
        f"{title}: {text}" for text, title in titles.items() if _names_all(question, text, question.named)
    ]
    return "\n".join(found[:_MOST]) or f"Nothing is open with {listed(who.name for who in question.named)}."


def open_promises(question: Question) -> str:
    """What someone once promised is left to the record, which also has the promises that are over."""
    if not question.is_of("promises") or (question.named and question.says("did", "who")):
        return ""
    every = map(str, promises.still_open(question.view))
    found = [f"Still open: {text}" for text in every if _names_all(question, text, question.named)]
    return "\n".join(found[:_MOST]) or ("" if question.named else "No promise is open.")


def letters(question: Question) -> str:
    world, readers = question.table.world, {who.id for who in question.named}
    if not question.is_of("letters") or not (question.says("love") or not readers):
        return ""
    waiting = [
        each for each in custom_moves.unplayed_letters(world) if not readers or each.letter_to in readers
    ]
    found = [f"For {world.name(each.letter_to)}: {each.move.name}" for each in waiting]
    # Any other letter that is asked about may be one in the story.
    return "\n".join(found) or ("No love letter is waiting." if question.says("love") else "")


def nearest_clocks(question: Question) -> str:
    if question.named or not (question.is_of("nearest_clock") and question.stems & {"clock", "countdown"}):
        return ""
    running = sorted(clocks.running(question.table.world), key=lambda each: -each[1].hour)
    return "\n".join(reminders.looming(*each).text for each in running[:_NEAREST]) or "No clock is running."


def on_the_books(question: Question) -> str:
    """Answers from whatever the game keeps as outstanding, by its heading: "who is hurt?"."""
    stems_of = question.phrases.vocabulary.stems_of
    asked = {word.stem for word in question.telling} - {"level", "open"} - words_under("idle")
    if question.named or not asked or question.has("negations"):
        return ""
    for title, lines in question.table.views.outstanding(question.table.world):
        if asked == set(stems_of(title)):
            return "\n".join(lines) or f"{title}: none."
        if lines and asked <= english(f"asked_{title.lower()}"):
            like = asked.union(*map(alike, asked))
            return "\n".join([line for line in lines if not like.isdisjoint(stems_of(line))] or lines)
    return ""


def _pcs_asked(question: Question) -> list[Character]:
    """Lists the PCs who are named, or with no name at all, the whole party."""
    if not question.named:
        return question.table.world.in_play(Character)
    return [who for who in question.named if isinstance(who, Character)]


def _choices_of(question: Question, who: Character) -> list[str]:
    world, views = question.table.world, question.table.views
    found = list(views.still_to_choose(question.view, who))
    found += [
        f"Picks: {rolls.summary(world, roll)}"
        for roll in rolls.open_rolls(world)
        if roll.who == who.id and len(roll.picks) < rolls.result_of(world, roll).picks
    ]
    advancement = views.advancement(world, who)
    return [*found, advancement.words] if advancement.is_due else found


def still_to_choose(question: Question) -> str:
    """Answers "what does Rue still need to choose?" and "who isn't ready?"."""
    is_past = question.says("did", "was") and not question.says("finish")
    if is_past or not question.is_of("choosing"):
        return ""
    said = []
    for who in (pcs := _pcs_asked(question)):
        if choices := _choices_of(question, who):
            said.append(f"{who.name} has yet to settle: {' · '.join(choices)}")
        elif question.named:
            said.append(f"{who.name} has nothing left to choose.")
    return "\n".join(said) or ("Nobody has anything left to choose." if pcs else "")


def advancement(question: Question) -> str:
    """Answers "who can advance?". Those who are due come first."""
    world, views = question.table.world, question.table.views
    is_of_the_rules = not question.named and question.says("how")
    if is_of_the_rules or question.says("what", "which", "did", "when") or not question.is_of("advancing"):
        return ""
    found = [(who, views.advancement(world, who)) for who in _pcs_asked(question)]
    found.sort(key=lambda each: not each[1].is_due)
    return "\n".join(f"{who.name}: {each.words}." for who, each in found)


def how_they_stand(question: Question) -> str:
    """Answers "how is Rue doing?" and "is everyone ok?"."""
    is_bare = question.says("how") and not (question.telling or question.says("many", "much"))
    is_of_hold = question.says("what") and question.says("holding")
    if is_of_hold or not (question.people and (is_bare or question.is_of("faring"))):
        return ""
    world, standing = question.table.world, question.table.views.retelling.standing
    told = ((who, ["is dead"] if who.dead else standing(world, who)) for who in _pcs_asked(question))
    return "\n".join(f"{who.name} {listed(words)}." for who, words in told if words)


def turns(question: Question) -> str:
    if question.named or not (question.says("who", "whose") and question.is_of("turn")):
        return ""
    waits = [" ".join(each.text.split()) for each in spotlight.rows(question.view)]
    return "\n".join(["Who has waited longest comes first:", *waits]) if waits else ""


def session_number(question: Question) -> str:
    if question.named or not (question.is_of("session") and question.says("what", "which", "many")):
        return ""
    campaign = question.table.world.campaign
    if campaign.phase != "between":
        return f"This is session {campaign.session}."
    if not campaign.session:
        return "No session has been played yet."
    return f"Session {campaign.session} is over, and the next is session {campaign.session + 1}."
