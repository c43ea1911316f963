"""On Windows, text is in the system's code page unless a program says otherwise."""

import ast
import shutil
import subprocess
import sys

import pytest

from tests.support.locks import ROOT
from tests.support.servers import clean_environment

# What passes in ASCII passes in every code page.
ASCII = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
# All of an export that is Python's, twice. The rest is bun's.
COMPILE = """
import locale
from reflex.utils import frontend_skeleton, js_runtimes, prerequisites
assert locale.getencoding().lower() not in ("utf-8", "utf8")
js_runtimes.install_frontend_packages = lambda *_: None
frontend_skeleton.initialize_gitignore()
frontend_skeleton.initialize_web_directory()
for _ in range(2):
    prerequisites.get_compiled_app()
"""


def leaves_the_encoding_open(call):
    name = getattr(call.func, "attr", getattr(call.func, "id", ""))
    keywords = {keyword.arg: keyword.value for keyword in call.keywords}
    if "encoding" in keywords:
        return False
    if name in ("read_text", "write_text"):
        return len(call.args) < (1 if name == "read_text" else 2)
    if name == "open":
        # Of the many things that can be opened, a file is told by its mode or by having none.
        modes = [word.value for word in call.args if isinstance(word, ast.Constant)]
        return isinstance(call.func, ast.Name) or bool({"r", "w", "a", "x"} & set(modes))
    return "text" in keywords and "subprocess" in ast.unparse(call.func)


def test_all_text_is_read_and_written_in_a_named_encoding():
    files = [*ROOT.glob("*.py"), *ROOT.glob("scripts/*.py"), *ROOT.glob("matchflip_app/**/*.py")]
    found = [
        f"{file.relative_to(ROOT)}:{node.lineno}"
        for file in files
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Call) and leaves_the_encoding_open(node)
    ]
    assert found == []


@pytest.mark.parametrize("name", [".gitignore", "requirements.txt"])
def test_what_reflex_and_pip_read_in_the_code_page_is_ascii(name):
    assert (ROOT / name).read_bytes().isascii()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere the C locale is not ASCII.")
def test_the_frontend_compiles_twice_over_whatever_the_code_page(tmp_path):
    for name in ("rxconfig.py", ".gitignore"):
        shutil.copy(ROOT / name, tmp_path)
    for name in ("assets", "locks", "matchflip_app"):
        shutil.copytree(ROOT / name, tmp_path / name)
    environment = clean_environment(MATCHFLIP_DATA_DIR=tmp_path / "data", **ASCII)
    subprocess.run([sys.executable, "-c", COMPILE], cwd=tmp_path, env=environment, check=True)
    script = (tmp_path / ".web" / "utils" / "state.js").read_text(encoding="utf-8")
    assert (script.count("watchSocket(socket.current)"), "—" in script) == (1, True)
