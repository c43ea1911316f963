"""What Match Flip adds to Reflex's build."""

from pathlib import Path
from typing import Any

from reflex.config import get_config
from reflex.plugins import Plugin

from . import packages, runtime
from .catalogue import catalogue_modules
from .chunks import VITE_CONFIG, with_first_chunk
from .edition import is_same_origin
from .export_zip import zip_no_jekyll_too
from .offline import finish_site
from .rule_modules import rule_modules
from .translations import translation_files


class MatchFlipPlugin(Plugin):
    def get_frontend_development_dependencies(self, **context: Any) -> list[str]:
        # As plain dependencies, Reflex would bundle a second, whole copy of each.
        return packages.ALL

    def get_static_assets(self, **context: Any) -> list[tuple[Path, str]]:
        rules = [(Path("rules", name), text) for name, text in rule_modules().items()]
        catalogues = catalogue_modules() | translation_files()
        messages = [(Path("messages", name), text) for name, text in catalogues.items()]
        return [*rules, *messages, *runtime.changed_scripts().items()]

    def pre_compile(self, **context: Any) -> None:
        context["add_modify_task"](VITE_CONFIG, with_first_chunk)

    def update_env_json(self, **context: Any) -> dict[str, str] | None:
        if not is_same_origin():
            return None
        return {"EVENT": "/_event", "PING": "/ping", "UPLOAD": "/_upload"}

    def post_build(self, **context: Any) -> None:
        finish_site(context["static_dir"], get_config().frontend_path)
        zip_no_jekyll_too(context["static_dir"])
