"""What a game calls the things that every game has."""

from mc_rules.core.pack_format import PackModel, Title


class Words(PackModel):
    mc: Title = "MC"
    playbook: Title = "playbook"
    stat: Title = "stat"
    advance: Title = "advance"

    @property
    def stats_title(self) -> str:
        return f"{self.stat.capitalize()}s"

    @property
    def advances_title(self) -> str:
        return f"{self.advance.capitalize()}s"

    @property
    def playbook_title(self) -> str:
        return self.playbook.capitalize()
