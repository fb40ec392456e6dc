"""Making a character on a phone, from the same lists and counts as the console's wizard."""

from collections.abc import Iterator, Sequence

from mc_console.games.fallen_empires.characters import gear_rows
from mc_console.games.fallen_empires.economy.holding_rows import has, option_changes
from mc_console.games.fallen_empires.phone import asked
from mc_console.line.tokens import quote
from mc_console.view.common.phones.parts import Player
from mc_console.view.common.phones.questions import Answers, Choice, Field, Question
from mc_console.view.player import forms, sheet_fields
from mc_rules.core.state import World
from mc_rules.core.words import exactly, signed
from mc_rules.games.fallen_empires.characters import gear, tallies
from mc_rules.games.fallen_empires.characters.sheets import playbook_of
from mc_rules.games.fallen_empires.characters.tallies import Tally
from mc_rules.games.fallen_empires.model.content import STATS, Gear, Playbook, pack
from mc_rules.games.fallen_empires.model.entities import Holding, Item, Pc
from mc_rules.sheet import values


def _stat_lines(book: Playbook, now: int | None = None) -> list[Field]:
    choices = tuple(
        Choice(
            str(place),
            ", ".join(f"{stat}\N{NO-BREAK SPACE}{signed(n)}" for stat, n in zip(STATS, line, strict=True)),
        )
        for place, line in enumerate(book.stats, 1)
    )
    return [Field("line", "one", "Stat line", choices, str(now) if now else None, 1)] if choices else []


def new_character(world: World) -> Question:
    def choice(book: Playbook) -> Choice:
        free = (name for name in book.names if not exactly(name, world.state.names))
        return Choice(book.id, book.name, book.text, (forms.name_field(free), *_stat_lines(book)))

    def lines(answers: Answers) -> list[str]:
        stats = f" stats={line}" if (line := answers.text("line")) else ""
        return [f"pc {forms.quoted(answers.text('name'))} {quote(answers.text('playbook'))}{stats}"]

    field = Field("playbook", "one", "Playbook", tuple(map(choice, pack(world).playbooks.values())), least=1)
    return Question("create", "creation", "A new character", (field,), lines, button="Create")


def _some(id_: str, tally: Tally, choices: Sequence[Choice], now: Sequence[str]) -> Field:
    """Someone who has gained more in play may keep them."""
    return Field(id_, "some", tally.name, tuple(choices), tuple(now), tally.least, max(tally.most, len(now)))


def _look(player: Player, who: Pc, book: Playbook) -> Question:
    fields, listed = [], {word for words in book.looks for word in words}
    for place, words in enumerate(book.looks):
        now = next((word for word in words if has(who.look, word)), None)
        fields.append(
            Field(f"look-{place}", "one", "" if place else "One from each", forms.suggesting(words), now)
        )
    own = ", ".join(word for word in map(str.strip, who.look.split(",")) if word and word not in listed)
    fields.append(forms.text_field("own", "In your own words", own))

    def lines(answers: Answers) -> list[str]:
        look = ", ".join(filter(None, (answers.text(field.id) for field in fields)))
        return [player.line("set", forms.keyed("look", look))] if look != who.look else []

    return forms.creation_step("Look", fields, lines, bool(who.look))


def _stats(player: Player, who: Pc, book: Playbook) -> Question:
    def lines(answers: Answers) -> list[str]:
        line = answers.text("line")
        return [player.line("set", f"stats={line}")] if line != str(who.stat_line) else []

    return forms.creation_step("Stats", _stat_lines(book, who.stat_line), lines, any(who.stats.values()))


def _moves(player: Player, who: Pc, book: Playbook) -> Question:
    tally = tallies.moves(player.world, who)
    step = forms.moves_step(player, book.moves, tally.least, tally.most, tally.name)
    fixed = ", ".join(player.world.move(key).name for key in book.fixed)
    text = f"You always have: {fixed}." if step.fields and fixed else ""
    return step._replace(text=text, done=tally.chosen >= tally.least)


def _details(design: Gear, item: Item | None) -> Iterator[Field]:
    for place, each in enumerate(design.details):
        now = [word for word in each.items if item and has(gear_rows.details_of(item), word)]
        choices = [Choice(word, gear.TAG_WORDS.get(word, word)) for word in each.items]
        yield _some(f"{design.id}-{place}", tallies.of_list(each, len(now)), choices, now)


def _gear(player: Player, who: Pc, book: Playbook) -> Question:
    world, designs = player.world, pack(player.world).gear
    carried, counts = {item.key: item for item in who.gear}, tallies.gear(player.world, who)

    def choice(key: str) -> Choice:
        if not (design := designs.get(key)):  # Trappings are moves.
            return Choice(key, world.move(key).name, world.move(key).text)
        about = "; ".join(filter(None, (gear.tags_of(design), design.text)))
        return Choice(key, design.name, about, tuple(_details(design, carried.get(key))))

    fields = []
    for place, (each, tally) in enumerate(zip(book.gear, counts, strict=True)):
        keys = [key.lower() for key in each.items]
        now = [key for key in keys if key in carried or key in who.moves]
        fields.append(_some(f"gear-{place}", tally, [choice(key) for key in keys], now))

    def giving(chosen: Choice, answers: Answers) -> Iterator[str]:
        details = {field: answers.some(field.id) for field in chosen.fields}
        if chosen.id not in (*carried, *who.moves) or any(
            field.value != now for field, now in details.items()
        ):
            verb = forms.verb_of(player, "gear")
            assert verb
            given = gear_rows.detail_values([word for words in details.values() for word in words])
            yield player.grammar.compose(verb, who, {"name": chosen.id, **given})

    def lines(answers: Answers) -> list[str]:
        wanted = {c.id: c for field in fields for c in field.choices if c.id in answers.some(field.id)}
        lost = dict.fromkeys(c.id for field in fields for c in field.choices if c.id not in wanted)
        return [
            *(player.line("ungear", forms.quoted(carried[key].name)) for key in lost if key in carried),
            *(player.line("untake", quote(key)) for key in lost if key in who.moves),
            *(line for chosen in wanted.values() for line in giving(chosen, answers)),
        ]

    return forms.creation_step("Gear", fields, lines, all(tally.chosen >= tally.least for tally in counts))


def _mount(player: Player, who: Pc) -> Question:
    content, look = pack(player.world), who.mount.look if who.mount else ""
    kinds = tuple(Choice(key, kind.name, kind.text) for key, kind in content.mounts.items())
    now = next((kind.id for kind in kinds if who.mount and who.mount.kind == kind.label), None)
    ticked = [word for word in content.mount_looks if has(look, word)]
    looks = _some("looks", tallies.mount_looks(len(ticked)), forms.suggesting(content.mount_looks), ticked)

    def lines(answers: Answers) -> list[str]:
        kind, words = answers.text("kind"), forms.keyed("look", ", ".join(answers.some("looks")))
        is_same = kind == now and answers.some("looks") == looks.value
        return [] if is_same else [player.line("mount", quote(kind) if kind != now else "", words)]

    return forms.creation_step(
        "Mount", [Field("kind", "one", "Its kind", kinds, now, 1), looks], lines, bool(who.mount)
    )


def _holding(player: Player, holding: Holding) -> Question:
    counts, fields = tallies.options(player.world, holding), []
    for place, (each, tally) in enumerate(
        zip(pack(player.world).lists_of(holding.plan), counts, strict=True)
    ):
        choices = [Choice(option.word, option.text, option_changes(option)) for option in each.options]
        fields.append(
            _some(f"list-{place}", tally, choices, [c.id for c in choices if c.id in holding.options])
        )

    def lines(answers: Answers) -> list[str]:
        wanted = [word for field in fields for word in answers.some(field.id)]
        erased = [
            c.id for field in fields for c in field.choices if c.id in holding.options and c.id not in wanted
        ]
        changes = {"erase": erased, "option": [word for word in wanted if word not in holding.options]}
        return [
            player.line(verb, holding.kind, *map(quote, words)) for verb, words in changes.items() if words
        ]

    step = forms.creation_step(
        holding.name, fields, lines, all(tally.chosen >= tally.least for tally in counts)
    )
    return step._replace(id=f"create:holding:{holding.kind}")


def _history(player: Player, who: Pc, book: Playbook) -> Question:
    """Two of a playbook's questions may give the same Hx, so the choices are the values."""
    questions: dict[int, list[str]] = {}
    for each in book.history:
        questions.setdefault(each.hx, []).append(each.text)
    for value in book.history_default:
        questions.setdefault(value, []).append("Everyone else")
    fields = []
    for other in player.others:
        own = {who.hx[other.id]: ["As it stands"]} if other.id in who.hx else {}
        choices = tuple(
            Choice(str(n), " · ".join(texts), f"Hx {signed(n)}") for n, texts in (own | questions).items()
        )
        fields.append(
            Field(str(other.id), "one", other.name, choices, str(who.hx[other.id]) if own else None)
        )

    def lines(answers: Answers) -> list[str]:
        given = ((int(field.id), answers.text(field.id), field.value) for field in fields)
        return [
            player.line("hx", player.name(id_), f"={now}") for id_, now, was in given if now and now != was
        ]

    text = "Ask the table your questions, and mark who answers each." if fields else sheet_fields.ALONE
    return forms.creation_step(
        "History", fields, lines, bool(fields) and all(field.value for field in fields), text
    )


def steps(player: Player) -> list[Question]:
    who = asked.pc(player)
    book, added = playbook_of(player.world, who), values.added_to(player.world, who)
    return [
        *(step(player, who, book) for step in (_stats, _look, _moves, _gear)),
        *([_mount(player, who)] if book.mount else []),
        *(_holding(player, holding) for holding in who.holdings),
        sheet_fields.question(player, "create:details", "Details", added, "creation")._replace(
            done=bool(who.sheet)
        ),
        _history(player, who, book),
        asked.highlights(player)._replace(id="create:highlights", kind="creation", button="Save"),
    ]
