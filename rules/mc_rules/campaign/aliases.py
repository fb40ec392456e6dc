"""The words that a table has taught the command line."""

from mc_rules.core.play import Play
from mc_rules.core.refusals import Refusal

MOST = 200


def teach(play: Play, alias: tuple[str, str]) -> None:
    """Teaching the same word again replaces its meaning."""
    word, meaning = alias
    if len(play.campaign.aliases) >= MOST and word not in play.campaign.aliases:
        raise Refusal(f"A campaign has at most {MOST} aliases. Remove one with: unalias WORD")
    play.campaign.aliases[word] = meaning
    play.say("alias", f"“{word}” now means “{meaning}”", private=True)


def forget(play: Play, word: str) -> None:
    play.say("alias", f"“{word}” no longer means “{play.campaign.aliases.pop(word)}”", private=True)
