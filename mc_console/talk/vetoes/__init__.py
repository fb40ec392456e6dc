"""The vetoes: each reason for which a match, a sentence or a strict line is not played unasked.

A veto has a name, an example, and what it says to the MC. The tests type every example.
"""
