"""The forms in which a player changes their own purse and gear."""

from typing import get_args

from mc_console.view.asking import forms
from mc_console.view.common.phone_parts import Player
from mc_console.view.common.questions import Alternative, Answers, Field, Question
from mc_rules.core import limits
from mc_rules.games.fallen_empires.characters import gear
from mc_rules.games.fallen_empires.model.content import Range, pack

_MOST_ARMOR = 9
_TAG_NAMES = {"ap": "pierces armor", **gear.TAG_WORDS}


def keep(player: Player) -> Question:
    ways = (Alternative("+", "Gain"), Alternative("-", "Spend"))
    fields = (
        Field("way", "one", "", ways, least=1),
        Field("amount", "number", "How much", value=1, least=1, most=limits.NUMBER),
        forms.text_field("why", "What for"),
    )

    def lines(answers: Answers) -> list[str]:
        change, why = f"{answers.text('way')}{answers.number('amount')}", answers.text("why")
        return [player.line("keep", change, why and forms.quoted(why))]

    return Question("keep", "sheet", "Gain or spend keep", fields, lines)


def _kinds_of_gear(player: Player) -> tuple[Alternative, ...]:
    designs = pack(player.world).gear.values()
    known = tuple(Alternative(each.id, each.name, gear.tags_of(each)) for each in designs)
    tags = tuple(Alternative(tag, _TAG_NAMES.get(tag, tag)) for tag in gear.TAGS)
    name, deadly = forms.name_field(), forms.suggesting(gear.DEADLY_WORDS)
    weapon = (
        name,
        Field("range", "one", "Range", forms.suggesting(get_args(Range)), "reach", least=1),
        Field("deadly", "some", "Deadly", deadly, (), most=len(deadly)),
        Field("tags", "some", "Tags", tags, (), most=len(tags)),
    )
    worth = Field("armor", "number", "Armor", value=1, least=1, most=_MOST_ARMOR)
    return (
        Alternative("thing", "A plain thing", fields=(name,)),
        Alternative("weapon", "A weapon", fields=weapon),
        Alternative("armor", "Armor", fields=(name, worth)),
        Alternative(
            "known", "Gear from the game's lists", fields=(Field("known", "one", "Which", known, least=1),)
        ),
    )


def new_gear(player: Player) -> Question:
    def lines(answers: Answers) -> list[str]:
        kind, details = answers.text("kind"), []
        if kind == "thing":
            details = ["thing"]
        elif kind == "armor":
            details = [f"armor={answers.number('armor')}"]
        elif kind == "weapon":
            details = ["weapon=yes", f"range={answers.text('range')}", *answers.some("tags")]
            if deadly := answers.some("deadly"):
                details.append(f"deadly={','.join(deadly)}")
        return [player.line("gear", forms.quoted(answers.text("known") or answers.text("name")), *details)]

    field = Field("kind", "one", "What kind of thing is it?", _kinds_of_gear(player), least=1)
    return Question("gear:name", "sheet", "Add gear", (field,), lines)
