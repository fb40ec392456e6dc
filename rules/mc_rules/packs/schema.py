"""The pack format as a JSON Schema, with which an editor completes and checks a pack."""

from typing import Any

from mc_rules.core.game import Game


def _in_any_case(words: list[str]) -> str:
    """Returns a pattern for the words. JSON Schema has no flag that ignores letter case."""
    spelled = ("".join(f"[{c.upper()}{c}]" if c.isalpha() else c for c in word) for word in words)
    return f"^({'|'.join(spelled)})$"


def _ignore_case(schema: Any, pointer: str = "#") -> None:
    """Accepts keys and listed words in any case, as the loader does. Editors still offer the usual one."""
    if isinstance(schema, list):
        for place, item in enumerate(schema):
            _ignore_case(item, f"{pointer}/{place}")
    elif isinstance(schema, dict):
        for key, value in schema.items():
            _ignore_case(value, f"{pointer}/{key}")
        if words := schema.pop("enum", None):
            schema["anyOf"] = [{"enum": words}, {"pattern": _in_any_case(words)}]
        if keys := schema.get("properties"):
            schema["patternProperties"] = {
                _in_any_case([key]): {"$ref": f"{pointer}/properties/{key}"} for key in keys
            }
        if required := schema.pop("required", None):
            schema["allOf"] = [
                {"not": {"propertyNames": {"not": {"pattern": _in_any_case([key])}}}} for key in required
            ]


def json_schema(game: Game) -> dict[str, Any]:
    """Returns a game's schema. An entry may replace part of a shipped one, so it requires no key."""
    schema = game.content.model_json_schema()
    schema["title"] = f"{game.name} pack"
    schema["properties"]["game"] = {"enum": [game.id], "type": "string"}
    del schema["required"]
    definitions = schema["$defs"]
    for definition in definitions.values():
        if "basis" in definition.get("properties", {}):
            definition.pop("required", None)
    definitions["Effect"]["properties"]["do"]["enum"] = list(game.effects)
    definitions["Trait"]["properties"]["does"]["enum"] = list(game.traits)
    definitions["Effect"]["properties"]["lasts"]["enum"] = list(game.durations)
    definitions["Move"]["properties"]["group"]["enum"] = list(game.groups)
    definitions["Move"]["properties"]["trigger"]["anyOf"][0]["enum"] = list(game.triggers)
    _ignore_case(schema)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
