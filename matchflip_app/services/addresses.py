"""The site's address, as another device has to be given it."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from .settings import settings

__all__ = ["address_for_others", "is_private_to_this_machine", "note_lan_address"]

_on_lan = ""


def note_lan_address(address: str) -> None:
    global _on_lan
    _on_lan = address


def is_private_to_this_machine(address: str) -> bool:
    name = urlsplit(address).hostname or ""
    try:
        return ip_address(name).is_loopback or ip_address(name).is_unspecified
    except ValueError:
        return name == "localhost"


def address_for_others(own: str) -> str:
    """`own` is where a page has the site. A teacher at the server itself has it at localhost."""
    return settings().public_url or (_on_lan if is_private_to_this_machine(own) else "") or own
