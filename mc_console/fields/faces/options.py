"""Reading one of a field's options from a line."""

from mc_console.line.kinds import Kind, Scope, Suggestion
from mc_rules.core.words import match
from mc_rules.sheet.field import SheetField

NONE = "none"


def option_kind(field: SheetField, offers_none: bool = False) -> Kind:
    """Returns the kind of word that is an option's name, the start of that, or its place in the list."""

    def read(text: str, scope: Scope) -> str:
        options = field.every_option(scope.world.game)
        if found := field.option(scope.world.game, text):
            return found.name
        if text.lower() == NONE:
            return ""
        if text.isdecimal() and len(text) < 4 and 1 <= int(text) <= len(options):
            return options[int(text) - 1].name
        if field.takes_any:
            return text
        return match(text, {each.name: each.name for each in options}, f"an option of {field.label}")

    def suggest(scope: Scope) -> list[Suggestion]:
        found = [Suggestion(each.name, each.text) for each in field.every_option(scope.world.game)]
        return [*found, Suggestion(NONE)] if offers_none else found

    return Kind(
        field.id.upper(), read, suggest, lambda token: True, takes="text" if field.takes_any else "word"
    )
