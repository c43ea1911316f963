import pytest

from matchflip_app.store.visitors import visitor_address

PROXIES = ["127.0.0.1/32", "10.0.0.0/8"]


@pytest.mark.parametrize(
    ("peer", "forwarded_for", "visitor"),
    [
        ("203.0.113.5", "", "203.0.113.5"),
        ("203.0.113.5", "198.51.100.1", "203.0.113.5"),
        ("127.0.0.1", "203.0.113.5", "203.0.113.5"),
        ("127.0.0.1", "198.51.100.1, 203.0.113.5, 10.1.1.1", "203.0.113.5"),
        ("::ffff:127.0.0.1", "203.0.113.5:4711", "203.0.113.5"),
        ("127.0.0.1", "[2001:db8::7]:4711", "2001:db8::/64"),
        ("2001:db8::8", "", "2001:db8::/64"),
        ("127.0.0.1", "198.51.100.1, nonsense", "127.0.0.1"),
        ("127.0.0.1", "", "127.0.0.1"),
        ("", "198.51.100.1", "unknown"),
    ],
)
def test_forwarded_addresses_are_believed_only_from_trusted_proxies(peer, forwarded_for, visitor):
    assert visitor_address(peer, forwarded_for, PROXIES) == visitor


def test_no_proxy_is_trusted_by_default():
    assert visitor_address("127.0.0.1", "203.0.113.5", []) == "127.0.0.1"
