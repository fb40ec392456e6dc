"""Fitting the words of one statement to a phrase, and to the parameters of its verb."""
