"""Builds the frontend into the wheel, so that an installed Match Flip needs no bun or Node."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class FrontendHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install builds from its checkout when it starts.
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from matchflip_app.hosting.build import BUNDLED_SITE, CHECKOUT, server_site

        build_data["force_include"][str(server_site())] = str(BUNDLED_SITE.relative_to(CHECKOUT))
