"""`completion`: a script that teaches a shell the subcommands, their options and the campaigns' names."""

from argparse import Action, ArgumentParser, Namespace
from typing import Any

import shtab

from mc_console.cli.arguments import parser
from mc_console.cli.streams import noticing_closed_pipe
from mc_content import GAMES

# shtab's own way to run a command parts its output at spaces, and most campaigns' names have one.
# In bash, "_file" in the function's name has shtab quote what it finds.
_NAMES = "mc-console list --names 2>/dev/null"
_CAMPAIGNS = {
    "bash": "_mc_console_campaign_or_file",
    "zsh": "_mc_console_campaign_or_file",
    "fish": f"({_NAMES}; __fish_complete_suffix .db)",
}
_PREAMBLES = {
    "bash": f"""
_mc_console_campaign_or_file() {{
  local name typed=${{1#[\\"\\']}}
  {_NAMES} | while IFS= read -r name; do [[ $name == "${{typed//\\\\/}}"* ]] && printf '%s\\n' "$name"; done
  [[ -z $1 ]] || compgen -f -- "$1"
}}
_mc_console_game_or_file() {{
  compgen -W '{" ".join(GAMES)}' -- "$1" || compgen -f -- "$1"
}}""",
    "zsh": f"""
_mc_console_campaign_or_file() {{ compadd -- ${{(f)"$({_NAMES})"}} || _files }}
_mc_console_game_or_file() {{ compadd -- {" ".join(GAMES)} || _files }}""",
}
_GAMES = {
    "bash": "_mc_console_game_or_file",
    "zsh": "_mc_console_game_or_file",
    "fish": f"{' '.join(GAMES)} (__fish_complete_suffix .toml)",
}
_BY_METAVAR = {
    "SAVE": _CAMPAIGNS,
    "GAME": _GAMES,
    "DIR": shtab.DIRECTORY,
    **dict.fromkeys(("FILE", "PATH", "SCRIPT", "CONFIG", "ITEMS"), shtab.FILE),
}


class _CompletingParser(ArgumentParser):
    """Tells shtab what each argument takes, which the argument's name in the usage line already says."""

    def add_argument(self, *names: Any, **options: Any) -> Action:
        action = super().add_argument(*names, **options)
        takes = _BY_METAVAR.get(str(action.metavar or action.dest.upper()))
        if takes and not action.choices:
            action.complete = takes  # type: ignore[attr-defined]
        return action


def completion(options: Namespace) -> None:
    preamble = _PREAMBLES.get(options.shell, "")
    script = shtab.complete(parser(_CompletingParser), options.shell, preamble=preamble)
    with noticing_closed_pipe():
        print(script, flush=True)
