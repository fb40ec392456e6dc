"""Table talk: the second reader, which turns a hurried line into strict ones, or refuses it."""
