"""Putting `.nojekyll` into the zip that `reflex export` makes, which leaves out every dotfile.

Without it, GitHub Pages drops each file whose name starts with an underscore.
"""

from pathlib import Path
from typing import Any
from zipfile import ZipFile

from reflex.constants import ComponentName
from reflex.utils import build

__all__ = ["NO_JEKYLL", "zip_no_jekyll_too"]

NO_JEKYLL = ".nojekyll"

_zip_app = build.zip_app


def zip_no_jekyll_too(site: Path) -> None:
    """No plugin is called after the zipping, so this takes its place."""

    def zip_app(frontend: bool = True, zip_dest_dir: str | None = None, **options: Any) -> None:
        _zip_app(frontend=frontend, zip_dest_dir=zip_dest_dir, **options)
        if frontend:
            with ZipFile(Path(zip_dest_dir or "", ComponentName.FRONTEND.zip()), "a") as archive:
                for file in site.rglob(NO_JEKYLL):
                    archive.write(file, file.relative_to(site))

    build.zip_app = zip_app
