"""All that one phone shows, as plain data. It is drawn from that viewer's projection alone."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from mc_console.fields import sheet_fields
from mc_console.phones.player import seeing, shown, story
from mc_console.phones.player.asking import Asking
from mc_console.phones.player.outlook import Outlook, Proposal, outlook
from mc_console.phones.player.seeing import Watcher
from mc_console.view.asking import making_moves
from mc_console.view.common.context import ReadOnlyTable
from mc_console.view.common.phone_parts import Group, Player, SheetValue
from mc_console.view.common.questions import Field, Question
from mc_console.view.common.rows import Row, Span
from mc_console.view.moves import card
from mc_rules.battle import battles
from mc_rules.campaign.secrecy import TABLE, Viewer
from mc_rules.campaign.sessions import last_session, stage
from mc_rules.core.entities import Character, Threat
from mc_rules.core.pack_format import Move
from mc_rules.core.state import World
from mc_rules.core.story import Rewording, Whisper

Data = dict[str, Any]


def _filled(**values: Any) -> Data:
    return {key: value for key, value in values.items() if value}


@lru_cache(maxsize=2048, typed=True)
def _field(field: Field) -> Data:
    choices = [
        {"id": each.id, "label": each.label} | _filled(note=each.note, fields=[*map(_field, each.fields)])
        for each in field.choices
    ]
    value = list(field.value) if isinstance(field.value, tuple) else field.value
    return {"id": field.id, "type": field.type, "label": field.label, "value": value} | _filled(
        choices=choices, least=int(field.least), most=field.allowed, note=field.note, rare=field.rare,
        among=list(field.among), but=field.but,
    )  # fmt: skip


def _question(world: World, asked: Question) -> Data:
    return {
        "id": asked.id,
        "title": asked.title,
        "fields": [_field(field) for field in asked.fields],
        "button": asked.button,
        "stamp": shown.stamp(world, asked),
        **_filled(text=asked.text, done=asked.done, move=asked.move, checklist=asked.kind == "checklists"),
    }


def _card_line(row: Row) -> Data:
    """Draws a row of a move's card. One that hangs starts with its band, or with an option's number."""
    spans = [part for part in row.parts if isinstance(part, Span)]
    if not row.hang:
        return {"spans": [list(span) for span in spans]}
    lead, *rest = spans
    return {"lead": [lead.text.strip(), lead.tone], "spans": [list(span) for span in rest]}


class _Snapshot:
    """Gathers the questions that its parts refer to, so that each is sent once."""

    def __init__(self, outlook: Outlook, watcher: Watcher) -> None:
        self.outlook, self.watcher = outlook, watcher
        self.sight, self.world = outlook.sight, outlook.sight.world
        self.questions: dict[str, Data] = {}
        self.cards: dict[str, list[Data]] = {}

    def asked(self, questions: Iterable[Question]) -> list[str]:
        """Adds questions to the snapshot, and returns the ids of those that can be answered now."""
        if self.outlook.ahead is not self.outlook.now:
            questions = filter(None, (self.outlook.find(each.id) for each in questions))
        found = {question.id: _question(self.world, question) for question in questions}
        self.questions |= found
        for key in {each["move"] for each in found.values() if "move" in each}:
            self.card(self.world.move(key))
        return list(found)

    def asked_one(self, question: Question | None) -> str:
        ids = self.asked([question]) if question else []
        return ids[0] if ids else ""

    def card(self, move: Move) -> None:
        def lines() -> list[Data]:
            return [_card_line(row) for row in card.rows(self.world, move) if row.parts]

        self.cards[move.id] = self.watcher.kept(("card", move.id), (move,), lines)

    def fact(self, fact: SheetValue) -> Data:
        ask = self.asked_one(fact.ask)
        boxes = fact.boxes and list(fact.boxes)
        return _filled(
            label=fact.label, value=fact.value, note=fact.note, tone=fact.tone, boxes=boxes, ask=ask
        )

    def group(self, group: Group) -> Data:
        facts, asks = [self.fact(fact) for fact in group.facts], self.asked(group.asks)
        return {"title": group.title, "shape": group.shape, "facts": facts, "asks": asks}

    def foreseen(self, ahead: Group, now: Sequence[Group]) -> Data:
        """Draws a group as it will be, and marks each row that a waiting answer adds, changes or removes."""
        drawn = self.group(ahead)
        standing = [
            fact._replace(ask=None) for each in now if each.title == ahead.title for fact in each.facts
        ]
        for fact, data in zip(ahead.facts, drawn["facts"], strict=True):
            if fact._replace(ask=None) not in standing:
                data["waiting"] = "changed"
        labels = {fact.label for fact in ahead.facts}
        drawn["facts"] += [self.fact(f) | {"waiting": "removed"} for f in standing if f.label not in labels]
        return drawn

    def member(self, who: Character) -> Data:
        parts = self.sight.parts
        facts = [self.fact(fact) for fact in (*story.fate(who), *parts.glance(self.world, who))]
        return {"id": who.id, "name": who.name, "playbook": parts.playbook(self.world, who), "facts": facts}

    def scene(self) -> Data:
        world, parts = self.world, self.sight.parts
        pools = Group("The table", sheet_fields.public_facts(world, world.campaign))
        company = [
            {"id": who.id, "name": who.name, "facts": [self.fact(fact) for fact in facts]}
            for who, facts in story.company(world, parts)
        ]
        groups = [self.group(each) for each in (*parts.scene(world), pools) if each.facts]
        return story.setting(world) | {"company": company, "groups": groups}

    def fight(self, who: Character | None = None) -> list[Data]:
        return [self.group(each) for each in self.sight.parts.fight(self.world, who) if each.facts]

    def rolls(self) -> list[Data]:
        return story.latest_rolls(self.world, self.sight.seen.log.last_cut())

    def table(self) -> Data:
        world = self.world
        return {
            "session": world.campaign.session,
            "phase": stage(world),
            "scene": self.scene(),
            "fight": self.fight(),
            "party": [self.member(who) for who in world.in_play(Character)],
            "people": self.watcher.kept("people", world.all(Threat), lambda: story.people(world)),
            "places": story.places(world),
            "clues": self.group(story.clues(world)),
            "clocks": story.clocks(self.sight.seen),
            "rolls": self.rolls(),
            "lately": story.lately(self.sight.seen),
        }

    def _moves(self, asking: Asking) -> Data:
        who, groups = asking.player.who, dict[str, list[Data]]()
        for move, question in asking.moves:
            self.card(move)
            title = "Your moves" if move.id in who.moves or not move.common else f"{move.group} moves"
            groups.setdefault(title.capitalize(), []).append(
                {"id": move.id, "name": move.name, "text": move.text}
                | _filled(
                    stat=making_moves.rolled_with(asking.player, move),
                    ask=self.asked_one(question),
                )
            )
        listed = [{"title": title, "moves": moves} for title, moves in groups.items()]
        return {"moves": listed, "bare_rolls": self.asked(asking.bare_rolls)}

    def moves(self, player: Player) -> Data:
        """Lists a player's moves. The forms are kept until the moves change, or what the forms looked up."""
        who, key = player.who, ("moves", player.who.id)

        def made() -> tuple[Player, Data, _Snapshot]:
            own, apart = replace(player, looked_up={}), _Snapshot(self.outlook, self.watcher)
            return own, apart._moves(Asking(own, self.sight.parts)), apart

        own_moves = [*map(self.world.move, who.moves)]
        sources = (own_moves, who.playbook_name, who.stats, who.switches, self.watcher.names_lost)
        then, found, apart = self.watcher.kept(key, sources, made)
        if any(player.of_scope(function) != answer for function, answer in then.looked_up.items()):
            self.watcher.forget(key)
            then, found, apart = self.watcher.kept(key, sources, made)
        self.questions |= apart.questions
        self.cards |= apart.cards
        return found

    def creation(self, asking: Asking) -> list[str]:
        if asking is not self.outlook.now:
            return self.asked(asking.creation)
        player = asking.player
        others = [(each.id, each.name) for each in player.others]
        sources = player.who, others, player.is_new, self.watcher.names_lost
        steps = self.watcher.kept(
            ("creation", player.who.id), sources, lambda: [_question(self.world, s) for s in asking.creation]
        )
        self.questions |= {step["id"]: step for step in steps}
        return [step["id"] for step in steps]

    def letters(self, waiting: Sequence[Question]) -> Data:
        """Returns the questions that are love letters, and the letters that were answered, to read again."""
        delivered = story.letters(self.watcher.world, self.sight.seen.viewer)
        keys, unanswered = {each.id for each in delivered}, {each.move for each in waiting}
        answered = [each for each in delivered if each.id not in unanswered]
        for letter in answered:
            self.card(letter)
        return {
            "letters": [each.id for each in waiting if each.move in keys],
            "old_letters": [{"id": each.id, "name": each.name} for each in answered],
            **({"rolls": self.rolls()} if delivered else {}),
        }

    def known_to_them_alone(self) -> Data:
        """Returns the parts of the table's view that can hold something which only this player was told."""
        return {
            "people": story.people(self.world),
            "places": story.places(self.world),
            "clues": self.group(story.clues(self.world)),
            "lately": story.lately(self.sight.seen),
        }

    def own_scene(self) -> Data:
        """Returns the player's scene, if the party has split and the table is playing another."""
        return {} if self.world is self.sight.seen.world else {"scene": self.scene()}

    def own(self, now: Asking, ahead: Asking) -> Data:
        who = now.player.who
        is_fighting = battles.holding(self.world, who.id) is not None
        return {
            "me": self.member(who) | {"new": now.player.is_new},
            "fight": self.fight(who),
            "my_roll": story.own_roll(self.world, who) if is_fighting else None,
            "create": "" if who.in_play else self.sight.new_character.id,
            **self.own_scene(),
            **self.known_to_them_alone(),
            "waiting": self.asked(now.waiting),
            **self.letters(now.waiting),
            "help": {str(id_): self.asked(ways) for id_, ways in now.help.items() if ways},
            "standing": self.foreseen(ahead.standing, [now.standing]),
            "sheet": [self.foreseen(group, now.sheet) for group in ahead.sheet],
            **self.moves(now.player),
            "creation": self.creation(ahead),
            "notes": self.foreseen(ahead.notes, [now.notes]),
            "words": [each.model_dump(exclude={"to"}) for each in reversed(self.world.all(Whisper))],
        }


def _for_everyone(table: ReadOnlyTable, watcher: Watcher) -> Data:
    made = _Snapshot(outlook(table, TABLE), watcher)
    sources = (last_session(made.world), watcher.names_lost, watcher.past_changes, made.world.all(Rewording))
    recap = watcher.kept("recap", sources, lambda: story.recap(made.sight.seen, watcher.retelling))
    return made.table() | {"recap": recap, "me": None}


def snapshot(table: ReadOnlyTable, viewer: Viewer, waiting: Sequence[Proposal] = ()) -> Data:
    """Returns all that a viewer is shown, given their answers that wait for the MC.

    A viewer with no PC gets the table's view, and the one question that makes a character. Snapshots share
    their parts, so do not change one.
    """
    watcher, seen = seeing.watcher(table), outlook(table, viewer, waiting)
    shared = watcher.kept("table", watcher.turn, lambda: _for_everyone(table, watcher))
    made, own = _Snapshot(seen, watcher), {}
    if seen.now and seen.ahead:
        own = made.own(seen.now, seen.ahead)
    elif viewer.pc is None:
        own = {"create": made.asked_one(seen.sight.new_character)}
    return shared | own | {"questions": made.questions, "cards": made.cards}
