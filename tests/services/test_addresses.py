import pytest

from matchflip_app.services import addresses

LAN = "http://192.168.1.20:3000"


@pytest.mark.parametrize(
    ("own", "for_others"),
    [
        ("http://localhost:3000", LAN),
        ("http://127.0.0.1:3000", LAN),
        ("http://[::1]:3000", LAN),
        ("http://10.0.0.7:3000", "http://10.0.0.7:3000"),
        ("https://games.school.example", "https://games.school.example"),
    ],
)
def test_a_page_at_the_server_itself_gives_others_the_networks_address(
    own, for_others, monkeypatch
):
    monkeypatch.setattr(addresses, "_on_lan", "")
    assert addresses.address_for_others(own) == own
    addresses.note_lan_address(LAN)
    assert addresses.address_for_others(own) == for_others
