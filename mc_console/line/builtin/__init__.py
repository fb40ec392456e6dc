"""The verbs that every game has, and the parts that games build their own from."""
