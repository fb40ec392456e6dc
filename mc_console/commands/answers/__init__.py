"""Answering a question: from the sheets, the record or the rules, and failing those by a search."""
