"""A real llama-server with a small model, both installed on first use."""

import os
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.support.conda import conda_program
from tests.support.services import free_port

HOME = Path(__file__).parents[2] / ".cache" / "llama"
MODEL_NAME = "SmolLM2-135M-Instruct"


def run_or_fail(failure, *command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    if done.returncode:
        last_line = (done.stderr.strip().splitlines() or ["no message"])[-1]
        pytest.fail(f"{failure}: {last_line}", pytrace=False)


def find_weights():
    weights = HOME / f"{MODEL_NAME}.gguf"
    if not weights.exists():
        tools, unfinished = HOME / "tools", weights.with_suffix(".part")
        install = [
            "-m",
            "pip",
            "install",
            "--upgrade",
            "--target",
            tools,
            "gguf",
            "huggingface_hub",
        ]
        run_or_fail("Could not install the model's converter", sys.executable, *install)
        script = Path(__file__).with_name("llama_weights.py")
        environment = {**os.environ, "PYTHONPATH": str(tools)}
        # -P keeps this folder's modules from shadowing the converter's own.
        convert = [sys.executable, "-P", script, unfinished]
        run_or_fail("Could not fetch the model from Hugging Face", *convert, env=environment)
        unfinished.replace(weights)
    return weights


@contextmanager
def llama_server(log):
    """Yields the server's address. Its output goes to the file `log`."""
    program = conda_program("llama-server", "llama.cpp=*=cpu*")
    command = [program, "--model", find_weights(), "--alias", MODEL_NAME]
    port = free_port()
    command += [
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
        "--parallel",
        "3",
        "--ctx-size",
        "12288",
    ]
    with log.open("w") as output:
        server = subprocess.Popen([*command, "--threads", "1"], stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + 120
        while not is_ready(port):
            if server.poll() is not None or time.monotonic() > deadline:
                pytest.fail(f"llama-server did not start. See {log}.", pytrace=False)
            time.sleep(0.2)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        server.kill()
        server.wait()


def is_ready(port):
    with suppress(OSError), urllib.request.urlopen(f"http://127.0.0.1:{port}/health", timeout=2):
        return True
    return False
