"""How large an upload may be. Each limit is far above any real file."""

MIB = 1024 * 1024

FILE_BYTES = 2 * MIB
CATALOGUE_BYTES = 64 * MIB
CATALOGUE_RECORDS = 100_000
UNPACKED_BYTES = 32 * MIB
LINES = 100_000  # a cell may run over several, and a spreadsheet may save thousands of empty rows
ROWS = 5000
COLUMNS = 256
CELLS = 250_000
VALUE_CHARACTERS = 2000
JSON_VALUES = 20_000
UNITS = 200
LIST_ROWS = 400  # units, and the rows between them
APPENDIX_ROWS = 2500  # of cards and rules, after a printed force
PLAYERS = 2048

# For the process that opens a workbook or a PDF.
EXTRACTED_BYTES = 4 * MIB
EXTRACTION_MEMORY = 512 * MIB
EXTRACTION_CPU_SECONDS = 3
EXTRACTION_SECONDS = 20
