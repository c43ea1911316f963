"""The npm packages that the code under assets/ imports."""

CONFETTI = "canvas-confetti@1.9.4"
ENCODINGS = "encoding-japanese@2.5.0"
FONT = "@fontsource-variable/outfit@5.3.1"
MICROPYTHON = "@micropython/micropython-webassembly-pyscript@1.27.0"
QR = "uqr@0.1.3"
THREE = "three@0.188.0"

ALL = [CONFETTI, ENCODINGS, FONT, MICROPYTHON, QR, THREE]
