"""Programs that no system package offers, from PATH or else from conda-forge."""

import shutil
import subprocess

import pytest

from tests.support.locks import ROOT, one_at_a_time


@one_at_a_time("conda")
def conda_program(name, package):
    home = ROOT / ".cache" / "conda" / name
    if found := shutil.which(name) or shutil.which(name, path=home / "bin"):
        return found
    installer = next(filter(None, map(shutil.which, ["micromamba", "mamba", "conda"])), None)
    if not installer:
        pytest.fail(f"Put {name} on PATH, or micromamba to install it.", pytrace=False)
    create = [installer, "create", "-y", "-p", home, "--override-channels", "-c", "conda-forge"]
    if subprocess.run([*create, package], capture_output=True, check=False).returncode:
        pytest.fail(f"Could not install {package} from conda-forge.", pytrace=False)
    return str(home / "bin" / name)
