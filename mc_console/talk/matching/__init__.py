"""The matcher: fitting a clause's words to a phrase, and to the parameters of its verb.

It takes what it can and judges nothing. The vetoes then say whether a match may be played.
"""
