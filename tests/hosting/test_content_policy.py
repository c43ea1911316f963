import ast

import httpx2

from matchflip_app.hosting.content_policy import script_hashes
from tests.support.locks import ROOT

# The example in the standard, Content Security Policy Level 2.
HELLO, ITS_HASH = "alert('Hello, world.');", "'sha256-qznLcsROx4GACP2dm0UCKCzCG+HiZ1guq6ZZDob/Tng='"


def policy_of(response):
    rules = response.headers["content-security-policy"].split("; ")
    return {kind: sources for kind, *sources in map(str.split, rules)}


def test_each_inline_script_is_hashed_once_and_nothing_else_is():
    pages = [f"<script type=module>{HELLO}</script>Text", f"<script src=a></script><SCRIPT>{HELLO}"]
    assert script_hashes([pages[0], f"{pages[1]}</SCRIPT>"]) == [ITS_HASH]


def test_only_a_pages_own_scripts_run_also_when_it_comes_from_the_browsers_cache(server):
    with httpx2.Client(base_url=server.url, trust_env=False) as web:
        page = web.get("/")
        again = web.get("/", headers={"If-None-Match": page.headers["etag"]})
        worker = web.get("/assets/page-1a2b.js")
    assert policy_of(worker)["script-src"] == ["'self'", "'wasm-unsafe-eval'"]
    hashes = set(policy_of(page)["script-src"]) - set(policy_of(worker)["script-src"])
    assert {source[:8] for source in hashes} == {"'sha256-"}
    assert (again.status_code, policy_of(again)) == (304, policy_of(page))


def test_the_browser_tests_wait_for_functions():
    """Playwright would `eval` a bare expression at each look, and pages allow no `eval`."""
    bare = [
        f"{file.name}:{node.lineno}"
        for file in (ROOT / "tests").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "wait_for_function"
        if isinstance(text := node.args[0], ast.Constant) and not text.value.startswith("(")
    ]
    assert bare == []
