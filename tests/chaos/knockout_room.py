"""A knockout whose host ends each intermission. Players invited during a game watch it."""

from tests.chaos.scripted_room import ScriptedRoom


class KnockoutRoom(ScriptedRoom):
    def __init__(self, urls, ledger, tasks, seed, game):
        super().__init__(urls, ledger, tasks, seed, game, "knockout")
        self.settings["advance"] = "host"

    async def fill(self):
        await super().fill()
        await self.invite()

    def _host(self, seat, chance):
        if seat.room["phase"] == "intermission" and not self.ending:
            seat.send("next")
        else:
            super()._host(seat, chance)
