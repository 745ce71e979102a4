"""The calls behind the HTTP routes. Each reply is the finished body."""

from datetime import date
from typing import Any, get_args

from pydantic_core import to_json

from sixtries_geo.atlas import Atlas, reveal
from sixtries_geo.bonus import bonus_kinds, bonus_round, owner_of_option
from sixtries_geo.compass import compare
from sixtries_geo.daily_order import DailyOrder
from sixtries_geo.days import number_of
from sixtries_geo.judging import judge
from sixtries_geo.rounds import Round, Rounds
from sixtries_geo.world_map import draw_world
from sixtries_protocol import geo
from sixtries_protocol.calls import Nothing
from sixtries_protocol.errors import Refusal
from sixtries_protocol.geo import Document
from sixtries_protocol.geo_in import PracticeBody
from sixtries_protocol.geo_out import DailyPuzzle, JudgedRound, Language, PracticePuzzle


def _document(body: object) -> Document:
    return Document(text=to_json(body).decode())


class WebCalls:
    def __init__(self, atlas: Atlas, order: DailyOrder, rounds: Rounds) -> None:
        self._atlas = atlas
        self._order = order
        self._rounds = rounds
        self._listings = {lang: _document(atlas.listing(lang)) for lang in get_args(Language)}
        self._world_map = _document(draw_world(atlas.lands))

    async def places(self, request: geo.PlacesRequest) -> Document:
        return self._listings[request.lang]

    async def world_map(self, _: Nothing) -> Document:
        return self._world_map

    async def compare(self, request: geo.CompareRequest) -> Document:
        guess = self._atlas.place(request.guess, "guess")
        return _document(compare(guess, self._atlas.place(request.answer, "answer")))

    async def describe(self, request: geo.DescribeRequest) -> Document:
        return _document(self._atlas.place_with_shape(request.shape).description)

    async def puzzle(self, request: geo.PuzzleRequest) -> Document:
        return self._puzzle(await self._rounds.find(request.mode, request.key))

    async def new_practice(self, _: Nothing) -> Document:
        return self._puzzle(await self._rounds.new_practice())

    async def chosen_practice(self, request: PracticeBody) -> Document:
        return self._puzzle(await self._rounds.new_practice(request))

    async def give_up(self, request: geo.GiveUpRequest) -> Document:
        played = await self._rounds.find("practice", request.key)
        tries, status = judge(self._atlas, played.answer, request.guesses)
        answer = reveal(played.answer, request.lang, [])
        status = "lost" if status == "playing" else status
        return _document(JudgedRound(tries=tries, status=status, answer=answer))

    async def guesses(self, request: geo.GuessesRequest) -> Document:
        played = await self._rounds.find(request.mode, request.key)
        tries, status = judge(self._atlas, played.answer, request.guesses)
        over = status != "playing"
        answer = reveal(played.answer, request.lang, bonus_kinds(played)) if over else None
        return _document(JudgedRound(tries=tries, status=status, answer=answer))

    async def bonus(self, request: geo.BonusRequest) -> Document:
        played = await self._rounds.find(request.mode, request.key)
        _, status = judge(self._atlas, played.answer, request.guesses)
        if status == "playing":
            raise Refusal("wrong_phase", "Bonus rounds open once the round is over.")
        return _document(bonus_round(self._atlas, played, request.kind, request.lang, request.pick))

    async def flag(self, request: geo.FlagRequest) -> Document:
        return Document(text=self._atlas.flags[await self._owner(request.option)])

    async def describe_flag(self, request: geo.FlagRequest) -> Document:
        return _document(self._atlas.in_place_of_flag(await self._owner(request.option)))

    async def _owner(self, flag: str) -> str:
        """Of a clue, which needs no store, or of an option in a bonus round."""
        owner = self._atlas.owner_of_flag(flag)
        return owner or owner_of_option(self._atlas, await self._order.secret(), flag)

    def _puzzle(self, played: Round) -> Document:
        shown: dict[str, Any] = {
            "shape": self._atlas.shapes[played.answer.code] if played.clue == "outline" else None,
            "rotation": played.rotation,
            "description": played.answer.description,
        }
        if played.mode == "practice":
            clue = self._atlas.clues[played.answer.code].shown(played.clue, played.key)
            return _document(PracticePuzzle(id=played.key, clue=clue, **shown))
        number = number_of(date.fromisoformat(played.key))
        return _document(DailyPuzzle(number=number, date=played.key, **shown))
