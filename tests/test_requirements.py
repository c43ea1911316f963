import ast
import sys
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]


def imported_packages():
    for file in [ROOT / "rxconfig.py", *(ROOT / "matchflip_app").rglob("*.py")]:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_every_package_that_is_imported_is_a_requirement():
    lines = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    listed = {canonicalize_name(Requirement(line).name) for line in lines if line[:1].isalpha()}
    providers = packages_distributions()
    unlisted = {
        package
        for package in set(imported_packages()) - sys.stdlib_module_names - {"matchflip_app"}
        if listed.isdisjoint(map(canonicalize_name, providers.get(package, [package])))
    }
    assert unlisted == set()
