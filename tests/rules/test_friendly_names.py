import re
from itertools import islice

import pytest

from sixtries_rules.friendly_names import friendly_names
from sixtries_rules.members import rename_guests
from sixtries_rules.names import MAX_CHARACTERS
from sixtries_rules.state import Header, Member, Room, Seat


@pytest.mark.parametrize("seed", [0, 1, -7, 2**70])
def test_there_are_thousands_of_different_names_that_fit(seed):
    names = list(friendly_names(seed))
    assert len(set(names)) == len(names) >= 2500
    assert all(re.fullmatch("[A-Z][a-z]+ [A-Z][a-z]+", name) and len(name) <= 20 for name in names)


def test_the_seed_alone_decides_the_order():
    assert list(friendly_names(1)) == list(friendly_names(1)) != list(friendly_names(2))


def test_no_two_in_a_class_of_fifty_share_a_word():
    assert len({word for name in islice(friendly_names(3), 50) for word in name.split()}) == 100


def test_the_largest_room_can_be_renamed_twice():
    members = [Member(f"p{n}", f"Pupil {n}", "", True, Seat(None)) for n in range(1, 2001)]
    room = Room(Header("K7QM2", host="p1"), {member.id: member for member in members})
    names = {member.name for member in rename_guests(rename_guests(room)).everyone}
    assert len(names) == 2000
    assert max(map(len, names)) <= MAX_CHARACTERS
