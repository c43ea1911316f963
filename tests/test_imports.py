import ast
from importlib.util import resolve_name
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "matchflip_app"

MAY_IMPORT = {
    "rules": set(),
    "llm": {"rules"},
    "store": {"rules"},
    "bridge": {"rules"},
    "services": {"llm", "rules", "store"},
    "components": {"bridge", "rules"},
    "states": {"bridge", "llm", "rules", "services", "store"},
    "pages": {"bridge", "components", "rules", "states"},
    "released": {
        "bridge",
        "components",
        "hosting",
        "llm",
        "pages",
        "rules",
        "services",
        "states",
        "store",
    },
    # Serving starts the app itself.
    "hosting": {"bridge", "llm", "matchflip_app", "rules", "services", "store"},
}
RULES_MAY_IMPORT = {"__future__", "binascii", "datetime", "hashlib", "json", "math", "typing"}
# What a file does without under MicroPython: one falls back, and one only names a type.
IF_IT_IS_THERE = {"likeness.py": {"unicodedata"}, "topics.py": {"collections"}}


def imports(file):
    package = ".".join(file.parent.relative_to(PACKAGE.parent).parts)
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}".split(".") for alias in node.names)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_run_one_way(layer):
    for file in (PACKAGE / layer).rglob("*.py"):
        layers = {path[1] for path in imports(file) if path[0] == "matchflip_app"}
        assert layers - {layer} <= MAY_IMPORT[layer], file


def test_the_rules_import_only_what_micropython_has():
    for file in (PACKAGE / "rules").rglob("*.py"):
        allowed = RULES_MAY_IMPORT | IF_IT_IS_THERE.get(file.name, set()) | {"matchflip_app"}
        assert {path[0] for path in imports(file)} <= allowed, file
