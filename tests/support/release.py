"""What the release 44532e3 stored, as that release wrote it. The files are never made again.

Beside each thing are the `facts` that its player saw, and the time, `now`, when it was stored.
"""

import json

from tests.support.locks import ROOT

FOLDER = ROOT / "tests" / "fixtures" / "44532e3"


def released(name):
    return json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))
