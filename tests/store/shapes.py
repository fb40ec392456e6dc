"""Whether today's models still read everything that an older format could hold."""

from math import inf

LEAST = ("minimum", "exclusiveMinimum", "minLength", "minItems")
MOST = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")


def losses(old, new):
    """Each way in which the shape `new` would refuse or misread what the shape `old` allowed."""
    for key in old:
        game, name = key.split(" ", 1)
        # Nested models have capitals, and are reached through their owners. Tables are the migration's.
        if game == "table" or name[0].isupper():
            continue
        if key in new:
            yield from Comparison(game, old, new).losses(old[key], new[key], key)
        else:
            yield f"{key} is gone"


class Comparison:
    def __init__(self, game, old, new):
        self.game, self.old, self.new = game, old, new

    def resolved(self, schema, shape):
        name = schema.get("$ref", "").rpartition("/")[2]
        return shape[f"{self.game} {name}"] | schema if name else schema

    def losses(self, old, new, where):
        old, new = self.resolved(old, self.old), self.resolved(new, self.new)
        if "default" in old and old["default"] != new.get("default", ...):
            yield f"{where} has another default"
        if "anyOf" in old or "anyOf" in new:
            choices = new.get("anyOf", [new])
            for was in old.get("anyOf", [old]):
                was = {key: value for key, value in was.items() if key != "default"}
                if all(any(self.losses(was, now, where)) for now in choices):
                    yield f"{where} no longer takes all that it did"
            return
        if narrower(old, new):
            yield f"{where} no longer takes all that it did"
        yield from self.field_losses(old, new, where)
        for key in ("items", "additionalProperties", "propertyNames"):
            if isinstance(old.get(key), dict) and isinstance(new.get(key), dict):
                yield from self.losses(old[key], new[key], where)
        for was, now in zip(old.get("prefixItems", ()), new.get("prefixItems", ()), strict=False):
            yield from self.losses(was, now, where)

    def field_losses(self, old, new, where):
        for name in set(new.get("required", ())) - set(old.get("required", ())):
            yield f"{where}.{name} needs a default"
        for name, was in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.losses(was, new["properties"][name], f"{where}.{name}")
            else:
                yield f"{where}.{name} is gone"
        for name, made in old.get("made", {}).items():
            if new["made"].get(name) != made:
                yield f"{where}.{name} has another default"


def narrower(old, new):
    return (
        any(key in new and new[key] != old.get(key) for key in ("type", "pattern", "const"))
        or ("enum" in new and not set(old.get("enum", [...])) <= set(new["enum"]))
        or any(new.get(key, -inf) > old.get(key, -inf) for key in LEAST)
        or any(new.get(key, inf) < old.get(key, inf) for key in MOST)
    )
