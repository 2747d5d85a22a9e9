"""How much a deck file may hold."""

MAX_BYTES = 1024 * 1024
MAX_ROWS = 5000  # also the most phrases
MAX_COLUMNS = 50
MAX_PHRASE_LENGTH = 80  # of an alias too
MAX_ALIASES = 12
MAX_HEADER_ROWS = 20  # a header and the titles above it, allowed on top of MAX_ROWS
MAX_GUESS_ROWS = 50_000

MAX_UNPACKED_BYTES = 8 * MAX_BYTES
MAX_XML_ELEMENTS = 200_000
MAX_SHEETS = 20
MAX_ROW_NUMBER = 4 * MAX_ROWS  # in a workbook, counting empty rows
