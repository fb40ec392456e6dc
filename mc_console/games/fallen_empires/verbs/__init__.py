"""The verbs that only Fallen Empires has."""
