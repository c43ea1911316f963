"""Whose request this is, as rate limits count it."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address, ip_network


def visitor_address(peer: str, forwarded_for: str, trusted_proxies: Sequence[str]) -> str:
    """The nearest address that is not a trusted proxy's.

    Each proxy adds its own peer to the end of X-Forwarded-For. Whatever stands before the last
    trusted proxy's addition was written by the visitor.
    """
    proxies = [ip_network(proxy) for proxy in trusted_proxies]
    address = _read(peer)
    if address is None:
        return "unknown"
    for hop in reversed(forwarded_for.split(",")):
        if not any(address in proxy for proxy in proxies) or (earlier := _read(hop)) is None:
            break
        address = earlier
    # One household has a whole /64 of IPv6 addresses to pick from.
    return str(address if address.version == 4 else IPv6Network((int(address), 64), strict=False))


def _read(text: str) -> IPv4Address | IPv6Address | None:
    """An address, with or without the port that some proxies add."""
    text = text.strip()
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
