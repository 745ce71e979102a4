"""How reviews share the event loop, counted in its turns rather than in seconds."""

import asyncio

from sixtries_dictionary.review import Reviewer
from sixtries_dictionary.side_work import MAX_WAITING, SideWork
from sixtries_dictionary.words import Library
from sixtries_protocol.puzzles import ReviewRequest

LIBRARY = Library()


async def test_other_work_gets_a_turn_before_every_try_however_many_reviews_wait():
    reviewer = SideWork(Reviewer(LIBRARY).review)
    boards = [["crane", "moist"]] * 200
    requests = [ReviewRequest(answer=word, boards=boards) for word in ("trace", "share")]
    reviews, turns = asyncio.gather(*map(reviewer, requests)), 0
    while not reviews.done():
        await asyncio.sleep(0)
        turns += 1
    assert turns >= 800
    assert [len(review.boards) for review in await reviews] == [200, 200]


async def test_equal_requests_share_one_review_and_take_one_place_in_the_queue():
    reviewer, request = (
        SideWork(Reviewer(LIBRARY).review),
        ReviewRequest(answer="trace", boards=[["crane"]]),
    )
    reviews = await asyncio.gather(*(reviewer(request) for _ in range(MAX_WAITING + 5)))
    assert all(review is reviews[0] for review in reviews)


async def test_a_full_queue_refuses_and_then_recovers():
    reviewer = SideWork(Reviewer(LIBRARY).review)
    requests = [ReviewRequest(answer=f"{n:05}", boards=[[]]) for n in range(MAX_WAITING + 1)]
    *taken, refused = await asyncio.gather(*map(reviewer, requests), return_exceptions=True)
    possible = [len(LIBRARY.words("en", 5).answers) + 1]
    assert [review.boards[0].possible for review in taken] == [possible] * MAX_WAITING
    assert refused.code == "unavailable"
    assert (await reviewer(requests[-1])).boards[0].possible == possible


async def test_a_length_without_a_list_has_colours_and_no_figures():
    for answer, guess in (("cat", "cot"), ("hippopotamus", "refrigerator")):
        request = ReviewRequest(answer=answer, boards=[[guess, answer]])
        (board,) = (await Reviewer(LIBRARY).review(request)).boards
        assert [each["text"] for each in board.tries] == [guess, answer]
        assert (board.possible, board.remaining, board.better) == (None, [[], []], [None, None])


async def test_a_review_uses_its_languages_answers_spellings_and_meanings():
    request = ReviewRequest(language="fr", answer="coeur", boards=[["soeur"]])
    review = await Reviewer(LIBRARY).review(request)
    (board,) = review.boards
    assert board.possible == [len(LIBRARY.words("fr", 5).answers), 1]
    assert (board.remaining, board.spellings["coeur"]) == ([["coeur"]], "cœur")
    assert review.meanings[0]["text"].startswith("Organe")
