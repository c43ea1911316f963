"""The npm packages that the code under assets/ imports."""

CONFETTI = "canvas-confetti@1.9.4"
ENCODINGS = "encoding-japanese@2.5.0"
FONT = "@fontsource-variable/outfit@5.3.1"
MICROPYTHON = "@micropython/micropython-webassembly-pyscript@1.27.0"
QR = "uqr@0.1.3"
THREE = "three@0.188.0"

# For decks: their storage, and the files that they come from.
CHARSETS = "jschardet@4.0.0"
CSV = "papaparse@5.7.2"
HASHES = "@noble/hashes@2.5.1"
INDEXED_DB = "idb@8.0.4"
SQLITE = "sql.js@1.17.0"
XLSX = "read-excel-file@9.3.20"
ZIP = "fflate@0.8.4"
ZSTD = "fzstd@0.1.1"

ALL = [
    CHARSETS, CONFETTI, CSV, ENCODINGS, FONT, HASHES, INDEXED_DB, MICROPYTHON, QR, SQLITE, THREE,
    XLSX, ZIP, ZSTD,
]  # fmt: skip
