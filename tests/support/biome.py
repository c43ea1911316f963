"""`python -m tests.support.biome …` is Biome's command, installed on first use."""

import subprocess
import sys

from matchflip_app.hosting.bun import find_bun
from tests.support.npm import npm_package

BIOME = "@biomejs/biome@2.6.11"

if __name__ == "__main__":
    sys.exit(subprocess.call([find_bun(), npm_package(BIOME) / "bin" / "biome", *sys.argv[1:]]))
