"""How reviews share the event loop, counted in its turns rather than in seconds."""

import asyncio

from sixtries_dictionary.review import BOARDS_PER_SLICE, Reviewer
from sixtries_dictionary.side_work import MAX_WAITING, SideWork
from sixtries_dictionary.words import Words
from sixtries_protocol.puzzles import ReviewRequest

WORDS = Words(guesses=frozenset(), answers=("crane", "trace"), meanings={})


async def test_other_work_gets_a_turn_after_every_slice_however_many_reviews_wait():
    reviewer = SideWork(Reviewer(WORDS).review)
    requests = [ReviewRequest(answer=word, boards=[["crane"]] * 200) for word in WORDS.answers]
    reviews, turns = asyncio.gather(*map(reviewer, requests)), 0
    while not reviews.done():
        await asyncio.sleep(0)
        turns += 1
    assert turns >= 400 / BOARDS_PER_SLICE
    assert [len(review.boards) for review in await reviews] == [200, 200]


async def test_equal_requests_share_one_review_and_take_one_place_in_the_queue():
    reviewer, request = (
        SideWork(Reviewer(WORDS).review),
        ReviewRequest(answer="trace", boards=[["crane"]]),
    )
    reviews = await asyncio.gather(*(reviewer(request) for _ in range(MAX_WAITING + 5)))
    assert all(review is reviews[0] for review in reviews)


async def test_a_full_queue_refuses_and_then_recovers():
    reviewer = SideWork(Reviewer(WORDS).review)
    requests = [ReviewRequest(answer=f"{n:05}", boards=[[]]) for n in range(MAX_WAITING + 1)]
    *taken, refused = await asyncio.gather(*map(reviewer, requests), return_exceptions=True)
    assert [review.boards[0].possible for review in taken] == [[3]] * MAX_WAITING
    assert refused.code == "unavailable"
    assert (await reviewer(requests[-1])).boards[0].possible == [3]
