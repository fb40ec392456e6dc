"""All that one phone shows, as plain data. It is drawn from that viewer's projection alone."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from mc_console.fields import sheet_fields
from mc_console.phones.player import seeing, story
from mc_console.phones.player.asking import Asking
from mc_console.phones.player.seeing import SeatSight, Watcher
from mc_console.view.asking import making_moves
from mc_console.view.common.context import ReadOnlyTable
from mc_console.view.common.phone_parts import Group, Player, SheetValue
from mc_console.view.common.questions import Field, Question
from mc_console.view.common.rows import Row, Span
from mc_console.view.moves import card
from mc_rules.campaign.secrecy import TABLE, Viewer
from mc_rules.campaign.sessions import last_session, stage
from mc_rules.core.entities import Character, CustomMove, Threat
from mc_rules.core.pack_format import Move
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


def _question(asked: Question) -> Data:
    fields = [_field(field) for field in asked.fields]
    return {"id": asked.id, "title": asked.title, "fields": fields, "button": asked.button} | _filled(
        text=asked.text, stamp=asked.stamp, done=asked.done, move=asked.move
    )


def _card_line(row: Row) -> Data:
    """A row that hangs starts with its band, or with an option's number."""
    spans = [list(part) for part in row.parts if isinstance(part, Span)]
    return {"lead": [spans[0][0].strip(), spans[0][1]], "spans": spans[1:]} if row.hang else {"spans": spans}


class _Snapshot:
    """Gathers the questions that its parts refer to, so that each is sent once."""

    def __init__(self, sight: SeatSight, watcher: Watcher) -> None:
        self.sight, self.watcher, self.world = sight, watcher, sight.seen.world
        self.questions: dict[str, Data] = {}
        self.cards: dict[str, list[Data]] = {}

    def asked(self, questions: Iterable[Question]) -> list[str]:
        found = {question.id: _question(question) for question in questions}
        self.questions |= found
        for key in {each["move"] for each in found.values() if "move" in each}:
            self.card(self.world.move(key))
        return list(found)

    def card(self, move: Move) -> None:
        def lines() -> list[Data]:
            return [_card_line(row) for row in card.rows(self.world, move) if row.parts]

        self.cards[move.id] = self.watcher.kept(("card", move.id), (move,), lines)

    def fact(self, fact: SheetValue) -> Data:
        ask = self.asked([fact.ask])[0] if fact.ask else ""
        boxes = fact.boxes and list(fact.boxes)
        return _filled(
            label=fact.label, value=fact.value, note=fact.note, tone=fact.tone, boxes=boxes, ask=ask
        )

    def group(self, group: Group) -> Data:
        facts, asks = [self.fact(fact) for fact in group.facts], self.asked(group.asks)
        return {"title": group.title, "shape": group.shape, "facts": facts, "asks": asks}

    def member(self, who: Character) -> Data:
        parts = self.sight.parts
        facts = [self.fact(fact) for fact in (*story.fate(who), *parts.glance(self.world, who))]
        return {"id": who.id, "name": who.name, "playbook": parts.playbook(self.world, who), "facts": facts}

    def table(self) -> Data:
        world, parts = self.world, self.sight.parts
        pools = Group("The table", sheet_fields.public_facts(world, world.campaign))
        company = [
            {"id": who.id, "name": who.name, "facts": [self.fact(fact) for fact in facts]}
            for who, facts in story.company(world, parts)
        ]
        groups = [self.group(each) for each in (*parts.scene(world), pools) if each.facts]
        return {
            "session": world.campaign.session,
            "phase": stage(world),
            "scene": story.setting(world) | {"company": company, "groups": groups},
            "party": [self.member(who) for who in world.in_play(Character)],
            "people": self.watcher.kept("people", world.all(Threat), lambda: story.people(world)),
            "places": story.places(world),
            "clues": self.group(story.clues(world)),
            "clocks": story.clocks(self.sight.seen),
            "rolls": story.latest_rolls(world),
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
                    ask=question and self.asked([question])[0],
                )
            )
        listed = [{"title": title, "moves": moves} for title, moves in groups.items()]
        return {"moves": listed, "bare_rolls": self.asked(asking.bare_rolls)}

    def moves(self, player: Player) -> Data:
        """Their forms are kept until the moves change, or anything that the forms looked up does."""
        who, key = player.who, ("moves", player.who.id)

        def made() -> tuple[Player, Data, _Snapshot]:
            own, apart = replace(player, looked_up={}), _Snapshot(self.sight, self.watcher)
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
        player = asking.player
        sources = (
            player.who,
            [(each.id, each.name) for each in player.others],
            player.is_new,
            self.watcher.names_lost,
        )
        steps = self.watcher.kept(
            ("creation", asking.player.who.id), sources, lambda: [_question(step) for step in asking.creation]
        )
        self.questions |= {step["id"]: step for step in steps}
        return [step["id"] for step in steps]

    def known_to_them_alone(self) -> Data:
        """Returns the parts of the table's view that can hold something which only this player was told."""
        return {
            "people": story.people(self.world),
            "places": story.places(self.world),
            "clues": self.group(story.clues(self.world)),
            "lately": story.lately(self.sight.seen),
        }

    def own(self, asking: Asking) -> Data:
        who = asking.player.who
        letters = {each.key for each in self.world.all(CustomMove) if each.letter_to == who.id}
        return {
            "me": self.member(who) | {"new": asking.player.is_new},
            **self.known_to_them_alone(),
            "waiting": self.asked(asking.waiting),
            "letters": [each.id for each in asking.waiting if each.move in letters],
            **({"rolls": story.latest_rolls(self.world)} if letters else {}),
            "help": {str(id_): self.asked(ways) for id_, ways in asking.help.items() if ways},
            "standing": self.group(asking.standing),
            "sheet": [self.group(group) for group in asking.sheet],
            **self.moves(asking.player),
            "creation": self.creation(asking),
            "notes": self.group(asking.notes),
            "words": [each.model_dump(exclude={"to"}) for each in reversed(self.world.all(Whisper))],
        }


def _for_everyone(watcher: Watcher) -> Data:
    sight = watcher.sight(TABLE)
    world = sight.seen.world
    sources = (last_session(world), watcher.names_lost, watcher.past_changes, world.all(Rewording))
    recap = watcher.kept("recap", sources, lambda: story.recap(sight.seen, watcher.retelling))
    return _Snapshot(sight, watcher).table() | {"recap": recap, "me": None}


def snapshot(table: ReadOnlyTable, viewer: Viewer) -> Data:
    """For a viewer with no PC it is the table's view, with the one question that makes a character.

    Its parts are shared between snapshots, so do not change it.
    """
    watcher = seeing.watcher(table)
    shared, sight = watcher.kept("table", watcher.turn, lambda: _for_everyone(watcher)), watcher.sight(viewer)
    made, own = _Snapshot(sight, watcher), {}
    if sight.asking:
        own = made.own(sight.asking)
    elif viewer.pc is None:
        own = {"create": made.asked([sight.new_character])[0]}
    return shared | own | {"questions": made.questions, "cards": made.cards}
