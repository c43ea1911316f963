"""The JavaScript under assets/, without a browser: `bun test` runs each *.test.js here."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from reflex_base.constants import PackageJson

from matchflip_app.bridge import packages
from matchflip_app.bridge.catalogue import catalogue_modules
from matchflip_app.bridge.rule_modules import rule_modules
from matchflip_app.bridge.translations import translation_files
from matchflip_app.hosting.bun import find_bun
from tests.support.npm import ROOT, node_modules

HERE = Path(__file__).parent
TOOLS = [
    "@happy-dom/global-registrator@21.0.4",
    "@testing-library/react@16.3.3",
    "fake-indexeddb@6.2.9",
]
FROM_REFLEX = [
    f"{name}@{PackageJson.DEPENDENCIES[name]}" for name in ("react", "react-dom", "react-router")
]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A copy of the scripts and their tests, beside what the build would give them."""
    folder = tmp_path_factory.mktemp("scripts")
    for part in ("assets", "tests/fixtures", "tests/scripts", "tests/support"):
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("__pycache__"))
    (folder / "rules").mkdir()
    for name, text in rule_modules().items():
        (folder / "rules" / name).write_text(text, encoding="utf-8")
    (folder / "messages").mkdir()
    for name, text in (catalogue_modules() | translation_files()).items():
        (folder / "messages" / name).write_text(text, encoding="utf-8")
    paths = {"$/public/*": ["./assets/*"], "$/*": ["./*"]}
    (folder / "tsconfig.json").write_text(json.dumps({"compilerOptions": {"paths": paths}}))
    installed = node_modules("scripts", *TOOLS, *FROM_REFLEX, *packages.ALL)
    (folder / "node_modules").symlink_to(installed)
    return folder


@pytest.mark.parametrize("name", sorted(file.name for file in HERE.glob("*.test.js")))
def test_script(project, name):
    options = ["--no-install", "--timeout=60000", "--preload=./tests/support/page.js"]
    run = subprocess.run(
        [find_bun(), "test", *options, f"./tests/scripts/{name}"],
        cwd=project,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        check=False,
    )
    if run.returncode:
        pytest.fail(run.stdout.replace(f"{project}/", ""), pytrace=False)
    print(run.stdout)
