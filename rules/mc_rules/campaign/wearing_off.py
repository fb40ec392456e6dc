"""Switches that do not last, such as a salve. Only the table knows how much time has passed."""

from mc_rules.campaign import presence
from mc_rules.core.business import Offer
from mc_rules.core.entities import Someone
from mc_rules.core.play import Play

WEARING_OFF = "wearing-off"
"""The kind of the offer. Its `what` is the switch."""


def ask(play: Play, *spans: str) -> None:
    """Asks about every switch that is on and lapses with one of `spans`. A scene that waits is left alone."""
    for key, switch in play.content.switches.items():
        if switch.lapses not in spans:
            continue
        for who in play.state.all(Someone):
            if who.switches.get(key) and not (who.dead or presence.is_elsewhere(play, who)):
                answered(play, who, key)
                text = f"Has {switch.name.lower()} worn off {who.name}?"
                play.add(Offer(who=who.id, kind=WEARING_OFF, text=text, what=key))


def answered(play: Play, who: Someone, key: str) -> None:
    play.withdraw(who, WEARING_OFF, key)
