import pytest

from matchflip_app.services import schools
from matchflip_app.services.settings import Settings


@pytest.mark.parametrize(
    ("players", "rate"), [(1, 150), (35, 150), (36, 155), (105, 450), (1050, 4500)]
)
def test_an_addresss_limit_grows_with_its_players_from_that_of_one_class(
    monkeypatch, players, rate
):
    monkeypatch.setattr(schools, "settings", lambda: Settings(players_per_address=players))
    assert schools.for_address("150/10 minutes") == f"{rate}/10 minutes"
