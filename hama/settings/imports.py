"""Limits on an imported file."""

IMPORT_MAX_BYTES = 10 * 2**20
IMPORT_MAX_ROWS = 50_000
IMPORT_MAX_COLUMNS = 200
# An honest workbook of 50,000 wide rows unpacks to about half of this.
IMPORT_MAX_UNPACKED_BYTES = 120 * 2**20
IMPORT_BYTES_A_MINUTE = 100 * 2**20
IMPORT_PREVIEWS_KEPT = 20
IMPORT_MAX_PDF_PAGES = 200
