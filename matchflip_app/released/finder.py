"""Serves the old names: modules that are gone, and what the remaining ones have lost."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

from .names import ATTRIBUTES, IN_ENGLISH, MOVED, NAMES

__all__ = ["install"]

PREFIX = "matchflip_app."


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder:
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not fullname.startswith(PREFIX):
            return None
        old = fullname.removeprefix(PREFIX)
        if old in MOVED:
            is_package = any(other.startswith(f"{old}.") for other in MOVED)
            return ModuleSpec(fullname, _MovedLoader(fullname, ""), is_package=is_package)
        spec = PathFinder.find_spec(fullname, path) if old in NAMES or old in ATTRIBUTES else None
        if spec and spec.origin:
            spec.loader = _RemainingLoader(fullname, spec.origin)
        return spec


class _MovedLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = partial(_look_up, module)


class _RemainingLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = partial(_look_up, module)
        for name, target in ATTRIBUTES.get(module.__name__.removeprefix(PREFIX), {}).items():
            owner, attribute = name.split(".")
            setattr(getattr(module, owner), attribute, property(partial(_read, target)))


def _look_up(module: ModuleType, name: str) -> Any:
    old = module.__name__.removeprefix(PREFIX)
    renamed, moved = NAMES.get(old, {}), vars(_module(MOVED[old])) if old in MOVED else {}
    if name in renamed:
        return vars(module).setdefault(name, _resolve(renamed[name]))
    if f"{old}.{name}" in MOVED:
        return _module(f"{old}.{name}")
    if name == "__all__" and old in MOVED:
        return [one for one in moved | renamed if not one.startswith("_")]
    if name in moved and not name.startswith("_"):
        return moved[name]
    raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")


def _read(target: str, owner: object) -> Any:
    return _resolve(target)(owner)


def _resolve(target: str) -> Any:
    home, _, name = target.removeprefix(IN_ENGLISH).rpartition(".")
    found = getattr(_module(home), name)
    return _module("released.english").in_english(found) if IN_ENGLISH in target else found


def _module(name: str) -> ModuleType:
    return import_module(PREFIX + name)
