"""Runs the `main` of every benchmark, or of those that are named."""

import sys
import time
from importlib import import_module
from pathlib import Path

if __name__ == "__main__":
    for file in sorted(Path(__file__).parent.glob("bench_*.py")):
        if not sys.argv[1:] or file.stem.removeprefix("bench_") in sys.argv[1:]:
            benchmark = import_module(f"benchmarks.{file.stem}")
            print(f"\n{benchmark.__doc__.splitlines()[0]}", flush=True)
            began = time.monotonic()
            benchmark.main()
            print(f"  ({time.monotonic() - began:.0f} s)", flush=True)
