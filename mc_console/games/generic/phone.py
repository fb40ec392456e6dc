"""A game in TOML on a player's phone."""

from collections import Counter
from collections.abc import Sequence

from mc_console.games.shared import phone
from mc_console.games.shared.phone import SheetPhone
from mc_console.line.tokens import quote
from mc_console.view.common.phones.parts import Fact, Group, Player
from mc_console.view.common.phones.questions import Answers, Choice, Field, Question
from mc_console.view.player import sheet_fields
from mc_rules.core.entities import Character
from mc_rules.core.pack_format import Move, Option
from mc_rules.core.state import World
from mc_rules.core.words import signed
from mc_rules.games.generic import advancing, sessions
from mc_rules.games.generic.entities import Pc
from mc_rules.games.generic.format import Advance, SessionStep, pack
from mc_rules.sheet import values

_MOST_BOXES = 12


def _pc(player: Player) -> Pc:
    return player.world.get(player.who.id, Pc)


def _gains(player: Player, advance: Advance) -> tuple[Choice, ...]:
    def choice(each: str | Move) -> Choice:
        if isinstance(each, Move):
            return Choice(each.id, each.name, each.text)
        now = player.who.stats.get(each, 0)
        return Choice(each, f"{player.world.game.stat_name(each)} {signed(now)} → {signed(now + 1)}")

    return tuple(map(choice, advancing.choices(player.world, _pc(player), advance)))


def _advancing(player: Player) -> list[Question]:
    world, who, choices = player.world, _pc(player), []
    if not advancing.is_due(world, who):
        return []
    left = advancing.still_open(world, who)
    for place, advance in left.items():
        gains = _gains(player, advance) if advance.asks else ()
        unlisted = f"Raise one of your {world.game.words.stat}s" if advance.asks == "stat" else "A new move"
        further = (Field(f"gain-{place}", "one", "Which?", gains, least=1),) if gains else ()
        if gains or not advance.asks:
            choices.append(Choice(str(place), advance.text or unlisted, "", further))

    def lines(answers: Answers) -> list[str]:
        place = answers.text("advance")
        gain = answers.text(f"gain-{place}")
        return [player.line("advance", left[int(place)].text and place, gain and quote(gain))]

    field = Field("advance", "one", world.game.words.advance.capitalize(), tuple(choices), least=1)
    title, text = f"Take {advancing.an_advance(world)}", f"It costs {pack(world).advance_cost}"
    text += f" of your {who.xp} {advancing.experience(world)}."
    stamp = f"{who.xp} {len(who.advances)}"
    return (
        [Question("advance", "advances", title, (field,), lines, text, "Take it", stamp)] if choices else []
    )


def earning(player: Player, id_: str, title: str, questions: Sequence[Option], text: str = "") -> Question:
    """What play has answered is ticked already."""
    who, words = _pc(player), [each.word for each in questions]
    earned, owed = [word for word in words if word in who.earned], sessions.owed(player.world, who)
    choices = tuple(Choice(each.word, each.text) for each in questions)
    ticked = tuple(word for word in words if word in earned or word in owed)
    field = Field("yes", "some", "Tick each that is true", choices, ticked, 0, len(choices))

    def lines(answers: Answers) -> list[str]:
        new = [word for word in answers.some("yes") if word not in earned]
        taken_back = [
            player.line("unearn", quote(word)) for word in ticked if word not in answers.some("yes")
        ]
        return [*taken_back, *([player.line("earned", *new)] if new else [])]

    done = bool(earned) and not set(owed) & set(words)
    return Question(id_, "checklists", title, (field,), lines, text, done=done)


def _step(player: Player, id_: str, step: SessionStep) -> list[Question]:
    own = [field for key, field in values.fields_of(player.world, player.who).items() if key in step.fields]
    plain = [field for field in own if field.type != "ties" and field.attribute != "xp"]
    found = [sheet_fields.question(player, f"{id_}:fields", step.name, plain, "checklists")]
    found += [sheet_fields.tying(player, f"{id_}:{f.id}", f, "checklists") for f in own if f.type == "ties"]
    asked = [earning(player, id_, step.name, step.questions, step.text)] if step.questions else []
    return [*asked, *(each._replace(text=step.text or each.text) for each in found if each.fields)]


class GenericPhone(SheetPhone[Pc]):
    takes_any_playbook = True

    def experience(self, world: World, who: Character) -> Fact:
        field, cost = pack(world).xp_field, pack(world).advance_cost
        if 0 < cost <= _MOST_BOXES and who.xp <= cost:
            return Fact(field.name, tone="good", boxes=(who.xp, cost))
        return Fact(field.name, str(who.xp), tone="good")

    def own_groups(self, player: Player) -> list[Group]:
        """A game in Python adds its own here, after the counts."""
        return []

    def sheet(self, player: Player) -> Sequence[Group]:
        world, who = player.world, _pc(player)
        fields = [field for field in values.fields_of(world, who).values() if field.attribute != "xp"]
        counts, rest = sheet_fields.groups(player, fields, "About")
        gear = [Fact(item, f"×{number}" if number > 1 else "") for item, number in Counter(who.gear).items()]
        return [
            phone.stats(player),
            Group("", [*counts, self.experience(world, who), *phone.switches(player)]),
            *self.own_groups(player),
            *rest[:-1],
            Group("Gear", gear, asks=phone.buttons(player, "gear", "give", "ungear")),
            Group(world.game.words.advances_title, [Fact(each) for each in who.advances]),
            rest[-1],
        ]

    def ending(self, player: Player) -> list[Question]:
        """A game in Python adds its own here, before the steps of its packs."""
        return []

    def waiting(self, player: Player) -> Sequence[Question]:
        phase, session = player.world.campaign.phase, pack(player.world).session
        steps = {"start": session.start, "end": session.end}.get(phase, ()) if player.who.here else ()
        found = self.ending(player) if phase == "end" and player.who.here else []
        found += [
            each for place, step in enumerate(steps) for each in _step(player, f"{phase}:{place}", step)
        ]
        when = f"For the {phase} of the session."
        return [*(each._replace(text=each.text or when) for each in found), *_advancing(player)]
