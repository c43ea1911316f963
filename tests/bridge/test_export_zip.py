from zipfile import ZipFile

import pytest
from reflex.utils import build, export, prerequisites

from matchflip_app.bridge.export_zip import zip_no_jekyll_too


@pytest.mark.parametrize("folder", ["", "match-flip/"], ids=["at the root", "under a sub-path"])
def test_the_zip_tells_github_pages_to_keep_every_file(tmp_path, monkeypatch, folder):
    site = tmp_path / "web" / "build" / "client"
    names = [f"{folder}.nojekyll", f"{folder}assets/_index.js"]

    def build_site():
        for name in names:
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (site / name).touch()
        zip_no_jekyll_too(site)

    monkeypatch.setenv("REFLEX_WEB_WORKDIR", str(tmp_path / "web"))
    # Both are put back afterwards.
    monkeypatch.setenv("REFLEX_ENV_MODE", "prod")
    monkeypatch.setattr(build, "zip_app", build.zip_app)
    monkeypatch.setattr(prerequisites, "get_compiled_app", lambda **_: None)
    monkeypatch.setattr(build, "setup_frontend", lambda _: None)
    monkeypatch.setattr(build, "build", build_site)
    export.export(backend=False, zip_dest_dir=str(tmp_path))
    assert sorted(ZipFile(tmp_path / "frontend.zip").namelist()) == names
