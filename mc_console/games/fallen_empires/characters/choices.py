"""What a playbook asks of a new PC. Phones show these questions, and the console draws their lists."""

from collections.abc import Iterator

from mc_console.fields import sheet_fields
from mc_console.games.shared.choices import changed
from mc_console.line.tokens import quote
from mc_console.view.asking import forms
from mc_console.view.common.phone_parts import Player
from mc_console.view.common.questions import Alternative, Answers, Field, Question
from mc_rules.core.words import listed, signed
from mc_rules.games.fallen_empires.characters import gear, history
from mc_rules.games.fallen_empires.characters.sheets import playbook_of
from mc_rules.games.fallen_empires.model.content import HX, STATS, Choices, Gear, pack
from mc_rules.games.fallen_empires.model.entities import Item, Pc, words_of


def look(player: Player, who: Pc) -> list[Question]:
    fields, had = [], words_of(who.look)
    for place, words in enumerate(playbook_of(player.world, who).looks):
        now, label = next((word for word in words if word in had), None), "" if place else "One from each"
        fields.append(Field(f"look-{place}", "one", label, forms.suggesting(words), now))
    own = [word for word in had if word not in [field.value for field in fields]]
    fields.append(forms.text_field("own", "In your own words", ", ".join(own)))

    def lines(answers: Answers) -> list[str]:
        look = ", ".join(filter(None, (answers.text(field.id) for field in fields)))
        return [player.line("set", forms.keyed("look", look))] if look != who.look else []

    return [forms.creation_step("Look", fields, lines, bool(who.look))]


def _list(id_: str, of: Choices, choices: list[Alternative], had: list[str]) -> Field:
    now = tuple(choice.id for choice in choices if choice.id in had)
    return Field(id_, "some", of.name, tuple(choices), now, of.choose, max(of.choose, of.up_to))


def _details_of(item: Item | None) -> list[str]:
    return [*item.deadly, *item.tags, *words_of(item.look)] if item else []


def _detail_lists(design: Gear, item: Item | None) -> Iterator[Field]:
    for place, each in enumerate(design.details):
        choices = [Alternative(word, gear.TAG_WORDS.get(word, word)) for word in each.items]
        yield _list(f"{design.id}-{place}", each, choices, _details_of(item))


def _giving(player: Player, key: str, details: list[str]) -> str:
    """Returns the line that gives something with just these details."""
    deadly = [each for each in details if each in gear.DEADLY_WORDS]
    tags: dict[str, str] = {each: "yes" for each in details if each in gear.TAGS}
    look = ", ".join(each for each in details if each not in deadly and each not in tags)
    verb = forms.verb_of(player, "gear")
    assert verb
    return player.grammar.compose(
        verb, player.who, {"name": key, "deadly": ",".join(deadly), "look": look, **tags}
    )


def carried(player: Player, who: Pc) -> list[Question]:
    world, items = player.world, {item.key: item for item in who.gear}

    def choice(key: str) -> Alternative:
        if not (design := pack(world).gear.get(key)):  # Trappings are moves.
            return Alternative(key, world.move(key).name, world.move(key).text)
        about = "; ".join(filter(None, (gear.tags_of(items.get(key) or design), design.text)))
        return Alternative(key, design.name, about, tuple(_detail_lists(design, items.get(key))))

    fields = [
        _list(f"gear-{place}", each, [choice(key.lower()) for key in each.items], [*items, *who.moves])
        for place, each in enumerate(playbook_of(world, who).gear)
    ]

    def lines(answers: Answers) -> list[str]:
        lost, gained = changed(fields, answers)
        found = [
            player.line("ungear", forms.quoted(items[key].name))
            if key in items
            else player.line("untake", quote(key))
            for key in lost
        ]
        for key, each in {c.id: c for f in fields for c in f.choices if c.id in answers.some(f.id)}.items():
            dropped, added = changed(each.fields, answers)
            if key not in lost and (key in gained or dropped or added):
                kept = [word for word in _details_of(items.get(key)) if word not in dropped]
                found.append(_giving(player, key, kept + added))
        return found

    return [forms.creation_step("Gear", fields, lines, forms.has_enough(fields))]


def hx(player: Player, who: Pc) -> list[Question]:
    """Asks for a PC's Hx with each of the others.

    Two of a playbook's questions may give the same Hx, so the choices are the values.
    """
    book, questions = playbook_of(player.world, who), dict[int, list[str]]()
    for each in book.history:
        questions.setdefault(each.hx, []).append(each.text)
    for value in book.history_default:
        questions.setdefault(value, []).append("Everyone else")
    fields = []
    for other in player.others:
        own = {who.hx[other.id]: ["As it stands"]} if other.id in who.hx else {}
        choices = tuple(
            Alternative(str(n), " · ".join(texts), f"Hx {signed(n)}")
            for n, texts in (own | questions).items()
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
    done = bool(fields) and all(field.value for field in fields)
    return [forms.creation_step("History", fields, lines, done, text)]


def highlights(player: Player, who: Pc) -> list[Question]:
    choices = (
        *(Alternative(stat, f"{stat} {signed(who.stats.get(stat, 0))}") for stat in STATS),
        Alternative(HX, "Hx"),
    )
    now = tuple(each.id for each in choices if each.id in who.highlights)
    field = Field("stats", "some", "Highlights", choices, now, history.HIGHLIGHTS, history.HIGHLIGHTS)
    closest = listed((each.name for each in history.closest(player.world, who)), "or")
    text = f"{closest or 'The PC with the highest Hx'} picks one, and the MC picks another."

    def lines(answers: Answers) -> list[str]:
        return [player.line("highlight", *answers.some("stats"))]

    return [forms.creation_step("Highlights", [field], lines, forms.has_enough([field]), text)]
