"""A room in which people play against computer players."""

from tests.chaos.scripted_room import ScriptedRoom


class RivalRoom(ScriptedRoom):
    bots = ("easy", "medium", "hard")
