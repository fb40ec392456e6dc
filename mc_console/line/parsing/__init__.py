"""The parts of the strict grammar: the start of a line, and the words after its verb."""
