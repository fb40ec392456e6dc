"""A figure with its unit."""

_DECIMALS = {"×": 2, " s": 2}


def shown(figure: float, unit: str) -> str:
    return f"{figure:,.{_DECIMALS.get(unit, 0)}f}{unit}"
