"""A figure beside its target."""

_DECIMALS = {"×": 2, " s": 2}


def judged(figure: float, unit: str, most: float | None = None) -> str:
    shown = f"{figure:,.{_DECIMALS.get(unit, 0)}f}{unit}"
    if most is None:
        return shown
    return f"{shown} (at most {most:,g}{unit}{'' if figure <= most else ', **missed**'})"
