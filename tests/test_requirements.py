import ast
import sys
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]


def requirements(file):
    lines = (ROOT / file).read_text(encoding="utf-8").splitlines()
    return [Requirement(line) for line in lines if line[:1].isalpha()]


def imported_packages():
    for file in [ROOT / "rxconfig.py", *(ROOT / "matchflip_app").rglob("*.py")]:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_every_package_that_is_imported_is_a_requirement():
    listed = {canonicalize_name(one.name) for one in requirements("requirements.in")}
    providers = packages_distributions()
    unlisted = {
        package
        for package in set(imported_packages()) - sys.stdlib_module_names - {"matchflip_app"}
        if listed.isdisjoint(map(canonicalize_name, providers.get(package, [package])))
    }
    assert unlisted == set()


def test_the_lock_fixes_a_version_of_each_requirement_within_its_range():
    locked = [(one.name, *one.specifier) for one in requirements("requirements.txt")]
    assert {pin.operator for _, pin in locked} == {"=="}
    for wanted in requirements("requirements.in"):
        versions = [pin.version for name, pin in locked if name == canonicalize_name(wanted.name)]
        assert versions, f"{wanted.name} is not locked. Run `make lock`."
        assert all(version in wanted.specifier for version in versions), "Run `make lock`."
