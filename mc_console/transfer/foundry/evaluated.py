"""A sheet config as Foundry holds it in `game.pbta.sheetConfig`, put back into the shape of its TOML."""

from mc_console.transfer.foundry import loose
from mc_console.transfer.foundry.loose import Data


def found_in(value: object) -> Data:
    """Returns the config that a JSON value is, or that the manual's macro saved in it, if any."""
    config = loose.table(value, "sheetConfig") or loose.table(value)
    return config if "actorTypes" in config else {}


def _range(result: Data) -> str:
    """JSON has no infinity, so an open end is null."""
    start, end = loose.number(result.get("start")), loose.number(result.get("end"))
    if start is None or start < 0:
        return "" if end is None else f"{end}-"
    return f"{start}+" if end is None else f"{start}-{end}"


def _sheet(given: Data, has_tokens: bool) -> Data:
    # The stat that Foundry adds for tokens has lost its limits, which `statToken` still has.
    stats = {
        key: each for key, each in loose.table(given, "stats").items() if key != "token" or not has_tokens
    }
    details = loose.table(given, "details")
    return {**given, "stats": stats, **({"description": details} if details else {})}


def as_written(config: Data) -> Data:
    written = {key: each for key, each in config.items() if key != "actorTypes"}
    written["rollResults"] = {
        key: {"range": _range(loose.table(each)), **loose.table(each)}
        for key, each in loose.table(config, "rollResults").items()
    }
    if shifting := loose.table(config, "statShifting"):
        written["statShifting"] = {**loose.table(shifting, "labels"), **shifting}
    for kind, sheet in loose.table(config, "actorTypes").items():
        written[kind] = _sheet(loose.table(sheet), bool(config.get("statToken")))
    return written
