"""Words that begin a character's trade, and are hardly ever a surname."""

_TRADES = """
academic accountant actor actress adventurer agent alienist anthropologist antiquarian antique archaeologist
architect aristocrat artist astronomer athlete author aviator bartender bookseller bootlegger boxer chauffeur
chemist clergyman cop criminal curator dancer detective dilettante doctor drifter driver engineer entertainer
explorer farmer federal fisherman gambler gangster heiress historian inspector investigator journalist lawyer
librarian linguist mechanic medium miner missionary musician nun nurse occultist officer parapsychologist
photographer physician pilot police policeman priest private professor psychiatrist psychologist reporter
researcher sailor scholar scientist secretary smuggler socialite soldier student surgeon teacher thief veteran
writer
"""
TRADES = frozenset(_TRADES.split())
