"""For `reflex run` and `reflex export`. The `matchflip` command serves without this file."""

import os

import reflex as rx

from matchflip_app.bridge.npm_lock import NpmLockPlugin
from matchflip_app.bridge.plugin import MatchFlipPlugin

os.environ.setdefault("REFLEX_CHECK_LATEST_VERSION", "false")

config = rx.Config(
    app_name="matchflip_app",
    plugins=[
        rx.plugins.TailwindV4Plugin({"content": ["./app/**/*.jsx", "./app_components/**/*.jsx"]}),
        MatchFlipPlugin(),
        NpmLockPlugin(),
    ],
    disable_plugins=[rx.plugins.SitemapPlugin],
    backend_host="127.0.0.1",
    default_color_mode="dark",
    frontend_lazy_bundled_libraries=True,
    frozen_lockfile=False,
    show_built_with_reflex=False,
    telemetry_enabled=False,
)
