"""Reaching the JavaScript under assets/ from Python components."""

from pathlib import Path
from typing import Any

from reflex.event import EventChain
from reflex.vars import Var, VarData
from reflex.vars.function import ArgsFunctionOperation, FunctionVar


def library(file: str) -> str:
    """What a component's `library` is for a file under assets/."""
    return f"$/public/{file}"


def source(file: str) -> str:
    """A script under assets/, to be inlined. An installed wheel has none, and compiles nothing."""
    path = Path(__file__).parents[2] / "assets" / file
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    # Nothing minifies it, and it is downloaded twice: in the page, and in the page's script.
    return "\n".join(line for line in map(str.strip, lines) if not line.startswith("//"))


def function(file: str, name: str) -> FunctionVar:
    """A function that a file under assets/ exports."""
    return Var(name, _var_data=VarData(imports={library(file): [name]})).to(FunctionVar)


def hook(file: str, name: str, returns: Any) -> Any:
    """The value of a React hook that takes no arguments, as a Var of the type `returns`."""
    value = f"{name}Value"
    data = VarData(imports={library(file): [name]}, hooks={f"const {value} = {name}();": None})
    return Var(value, _var_type=returns, _var_data=data).guess_type()


def trigger(call: Var, *arguments: str) -> Var:
    """An event trigger that makes `call` in the browser, at once.

    Reflex's own `call_script` waits in the event queue, which stands still while offline.
    """
    return ArgsFunctionOperation.create(arguments, call).to(EventChain)
