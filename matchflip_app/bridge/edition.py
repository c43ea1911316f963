"""Which edition is being built: one with a server, or the static one."""

import os

from reflex.constants import CompileContext
from reflex.environment import environment

# Set by the build that `matchflip` serves, whose backend is at the page's own origin.
SAME_ORIGIN_FLAG = "__MATCHFLIP_SAME_ORIGIN"


def is_same_origin() -> bool:
    return SAME_ORIGIN_FLAG in os.environ


def has_server() -> bool:
    """False only in a plain `reflex export`, where no page may use a State."""
    exporting = environment.REFLEX_COMPILE_CONTEXT.get() == CompileContext.EXPORT
    return not exporting or is_same_origin() or bool(os.environ.get("REFLEX_API_URL"))
