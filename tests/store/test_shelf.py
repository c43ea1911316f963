import asyncio

from sqlalchemy import select

from matchflip_app.store import tables
from matchflip_app.store.shelf import Shelf
from tests.support.services import run


async def at_once(calls):
    return await asyncio.gather(*calls)


def test_what_one_process_puts_another_gets_until_it_is_deleted(connect, place):
    one, other = Shelf(connect(place)), Shelf(connect(place))
    run(one.put("李 '; --", b"old", 60))
    run(one.put("李 '; --", bytes(range(256)), 60))
    assert run(other.get("李 '; --")) == bytes(range(256))
    run(other.delete("李 '; --"))
    assert run(one.get("李 '; --")) is None


def test_an_expired_value_is_absent_and_is_swept_away(database):
    now = 1000
    shelf = Shelf(database, lambda: now)
    run(shelf.put("taken again", b"old", 10))
    run(shelf.put("forgotten", b"old", 10))
    assert not run(shelf.put_if_absent("taken again", b"new", 100))
    now += 10
    assert run(shelf.get("taken again")) is None
    assert not run(shelf.swap("taken again", b"old", b"new", 100))
    assert run(shelf.put_if_absent("taken again", b"new", 100))
    now += 60
    run(shelf.put("later", b"", 10))
    keys = run(database.read(lambda c: set(c.scalars(select(tables.shelf.c.key)))))
    assert keys == {"taken again", "later"}


def test_of_many_who_put_or_swap_at_once_exactly_one_wins(connect, place):
    shelves = [Shelf(connect(place)), Shelf(connect(place))] * 6
    old = None
    for turn in range(3):
        values = [f"{turn}/{number}".encode() for number in range(len(shelves))]
        won = run(at_once(s.swap("key", old, v, 60) for s, v in zip(shelves, values, strict=True)))
        assert won.count(True) == 1
        old = run(shelves[0].get("key"))
        assert old == values[won.index(True)]
