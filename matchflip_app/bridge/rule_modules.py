"""The rules' source as JavaScript modules, for the browser's engine to load on demand.

Each holds one file's text and imports those of the files that it imports, so a page downloads
just the rules that it calls. Each of the big tables is a module too.
"""

import ast
import json
from collections.abc import Iterator
from importlib.util import resolve_name
from pathlib import Path

from ..rules.boards.tables import TABLE_NAMES, table

PACKAGE = "matchflip_app.rules"
RULES = Path(__file__).parents[1] / "rules"


def rule_modules() -> dict[str, str]:
    """The text of each module, by file name. `index.js` maps a rule's name to its loader."""
    files = {_module_name(file): file for file in sorted(RULES.rglob("*.py"))}
    modules = {f"{name}.js": _module_text(name, files) for name in files}
    loaders = "".join(
        f'  "{name.removeprefix(PACKAGE + ".")}": () => import("./{name}.js"),\n'
        for name in files
        if name != PACKAGE
    )
    return {**modules, **_table_modules(), "index.js": f"export default {{\n{loaders}}};\n"}


def _table_modules() -> dict[str, str]:
    """`tables.js` maps a table's name to its loader."""
    modules = {
        f"table-{name}.js": f"export default {_quoted(table(name).decode())};\n"
        for name in TABLE_NAMES
    }
    loaders = "".join(f'  "{name}": () => import("./table-{name}.js"),\n' for name in TABLE_NAMES)
    return {**modules, "tables.js": f"export default {{\n{loaders}}};\n"}


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _path(file: Path) -> Path:
    return file.relative_to(RULES.parents[1])


def _module_name(file: Path) -> str:
    return ".".join(_path(file).with_suffix("").parts).removesuffix(".__init__")


def _imports(file: Path) -> Iterator[str]:
    package = ".".join(_path(file).parent.parts)
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield module
            yield from (f"{module}.{alias.name}" for alias in node.names)


def _module_text(name: str, files: dict[str, Path]) -> str:
    file = files[name]
    needed = sorted({name.rpartition(".")[0], *_imports(file)} & files.keys() - {name})
    source = _quoted(file.read_text(encoding="utf-8"))
    return "".join(
        [
            'import { sources } from "$/public/engine/sources.js";\n',
            *(f'import "./{other}.js";\n' for other in needed),
            'import "./tables.js";\n' if name == f"{PACKAGE}.boards.tables" else "",
            f'sources["{_path(file).as_posix()}"] = {source};\n',
        ]
    )
