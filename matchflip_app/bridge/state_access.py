"""A State's name without its module's, which Reflex has no public way to ask for."""

from typing import Any

from reflex.state import _override_base_method


@_override_base_method
def _class_name(cls: type) -> str:
    return cls.__name__.lower()


# For a State's `get_name`. Every frame carries the name, and stored rounds are filed under it.
short_name: Any = classmethod(_class_name)
