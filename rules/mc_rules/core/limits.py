"""Limits on sizes. They are far above real use, and let a typo or a vast file be refused quickly."""

LINE = 4000
NAME = 60
NUMBER = 999
AT_ONCE = 30
PACK_BYTES = 1_000_000
PACK_FILES = 200
SCRIPT_BYTES = 20_000_000
FOUNDRY_BYTES = 50_000_000
FOUNDRY_DOCUMENTS = 5000
FOUNDRY_HTML = 200_000
IMPORT_BYTES = 200_000_000
PREP_BYTES = 2_000_000
"""The text of one import, whether it is a file or a folder."""
PREP_FILE_BYTES = 100_000_000
"""The files that hold that text, with any pictures embedded in them."""
PREP_MARKUP_BYTES = 20_000_000
"""The XML in one Word file or workbook."""
PREP_LINE = 20_000
PREP_LINES = 40_000
PREP_ROWS = 4_000
PREP_CELLS = 100_000
PREP_FOLDER = 10_000
PREP_THINGS = 2_000
MADE_BY_AN_IMPORT = 50_000
"""Its things and their notes together."""
