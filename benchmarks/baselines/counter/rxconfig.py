import reflex as rx

config = rx.Config(
    app_name="counter",
    app_module_import="counter",
    disable_plugins=[rx.plugins.SitemapPlugin],
    show_built_with_reflex=False,
    telemetry_enabled=False,
)
