"""How much a deck file may hold."""

MAX_BYTES = 4 * 1024 * 1024
MAX_ROWS = 20_000  # also the most phrases
MAX_COLUMNS = 50
MAX_PHRASE_LENGTH = 80  # of an alias too
MAX_ALIASES = 12
MAX_HEADER_ROWS = 20  # a header and the titles above it, allowed on top of MAX_ROWS
MAX_GUESS_ROWS = 50_000
MAX_JSON_DEPTH = 8

MAX_UNPACKED_BYTES = 8 * MAX_BYTES
MAX_XML_ELEMENTS = 800_000
MAX_SHEETS = 20
MAX_ROW_NUMBER = 2 * MAX_ROWS  # in a workbook, counting empty rows
