import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixtries_protocol.errors import Refusal
from sixtries_rules.colours import colours
from sixtries_rules.geo_game import squares
from sixtries_rules.word_game import WordGame
from tests.rules.table import WRONG, Table

words = st.text("abcd", min_size=5, max_size=5)


@pytest.mark.parametrize(
    ("answer", "guess", "expected"),
    [
        ("trace", "crane", "ygg-g"),
        ("robot", "floor", "--ygy"),
        ("those", "geese", "---gg"),
        ("dread", "added", "yy-yg"),
        ("float", "balsa", "-yy--"),
        ("share", "shows", "gg---"),
        ("abbey", "babes", "yygg-"),
        ("lever", "eerie", "ygy--"),
        ("mamma", "madam", "gg-yy"),
    ],
)
def test_known_colours(answer, guess, expected):
    assert colours(guess, answer) == expected


@given(words, words)
def test_the_nth_misplaced_copy_is_yellow_if_the_answer_has_n_to_spare(guess, answer):
    misplaced = [i for i in range(5) if guess[i] != answer[i]]
    for i, mark in enumerate(colours(guess, answer)):
        copy = sum(guess[j] == guess[i] for j in misplaced if j <= i)
        spare = sum(answer[j] == guess[i] for j in misplaced)
        assert mark == ("g" if i not in misplaced else "y" if copy <= spare else "-")


@pytest.mark.parametrize(
    ("proximity", "expected"),
    [(0, "-----"), (9, "-----"), (10, "y----"), (20, "g----"), (91, "ggggy"), (100, "ggggg")],
)
def test_squares(proximity, expected):
    assert squares(proximity) == expected


def test_case_and_outer_spaces_do_not_matter():
    assert Table("Ada").start().guess("Ada", "  CRane ") == {"text": "crane", "colours": "ygg-g"}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("cran", "wrong_length"),
        ("cranes", "wrong_length"),
        ("", "wrong_length"),
        ("zzzzz", "not_a_word"),
        ("cr ne", "not_a_word"),
        ("cra\u0302ne", "not_a_word"),
    ],
)
def test_a_refused_guess_is_free(text, code):
    assert Table("Ada").start().refusal("Ada", "guess", round=0, text=text) == code


def test_a_real_word_guessed_twice_costs_two_tries():
    table = Table("Ada").start()
    table.guess("Ada", "crane", "crane")
    assert len(table.me("Ada")["tries"]) == 2


def test_the_sixth_wrong_guess_opens_the_next_word_and_keeps_the_board():
    table = Table("Ada").start()
    table.miss("Ada")
    me = table.me("Ada")
    assert (me["round"], me["open"], me["tries"]) == (1, True, [])
    assert (me["previous"]["round"], len(me["previous"]["tries"])) == (0, 6)
    assert me["history"] == [
        {"outcome": "missed", "guesses": 6, "answer": "trace", "spelling": "trace"}
    ]


def test_a_skip_adds_no_guesses():
    table = Table("Ada").start()
    table.guess("Ada", WRONG)
    table.skip("Ada")
    assert (table.outcomes("Ada"), table.row("Ada")["guesses"]) == (["skipped"], 1)


def test_rows_have_the_whole_grid_once_a_member_asks():
    table = Table("Ada", "Bo").start()
    assert table.row("Ada")["latest"] is None
    table.guess("Ada", "crane", "trace")
    assert (table.row("Ada")["latest"], table.row("Ada").get("grid")) == ("ggggg", None)
    table.send("Bo", "show_grids")
    assert (table.row("Ada")["latest"], table.row("Ada")["grid"]) == ("ggggg", ["ygg-g", "ggggg"])
    table.guess("Ada", "floor")
    assert table.row("Ada")["grid"] == ["--ygy"]


def test_the_hosts_words_are_guesses_even_if_the_dictionary_lacks_them():
    table = Table("Ada", "Bo", answers=["zorby", "quuxx"]).start()
    table.guess("Bo", "quuxx", "zorby")
    assert table.outcomes("Bo") == ["solved"]
    assert (table.row("Ada").get("own_list"), table.row("Bo").get("own_list")) == (True, None)


@pytest.mark.parametrize(
    ("first", "second", "details"),
    [
        ("floor", "trace", {"letter": "O", "position": 4}),
        ("floor", "motor", None),
        ("rotor", "retro", {"letter": "O", "position": 2}),
        ("those", "trace", {"letter": "O", "count": 1}),
    ],
)
def test_hard_mode(first, second, details):
    table = Table("Ada", hard=True, answers=["robot"]).start()
    table.guess("Ada", first)
    if details is None:
        assert table.guess("Ada", second)["text"] == second
        return
    with pytest.raises(Refusal) as refused:
        table.guess("Ada", second)
    assert (refused.value.code, refused.value.problem["details"]) == ("hard_mode", details)


def test_hard_mode_wants_a_letter_as_often_as_it_was_revealed():
    table = Table("Ada", hard=True, answers=["robot", "oxoxx", "xoxxx"]).start()
    table.guess("Ada", "oxoxx")
    with pytest.raises(Refusal, match="O 2 times"):
        table.guess("Ada", "xoxxx")


def test_a_command_that_comes_again_has_no_second_effect_even_after_a_rematch():
    table = Table("Ada").start()
    first = table.send("Ada", "guess", id="x", round=0, text="crane")
    assert table.send("Ada", "guess", id="x", round=0, text="floor") == first
    assert table.row("Ada")["guesses"] == 1
    table.send("Ada", "end")
    table.send("Ada", "rematch")
    assert table.send("Ada", "guess", id="x", match=1, round=0, text="crane") == first
    assert table.row("Ada")["guesses"] == 0


def test_exactly_the_last_32_commands_are_remembered():
    table = Table("Ada")
    for number in range(33):
        table.send("Ada", "lock", id=f"n{number}", locked=False)
    table.send("Ada", "lock", id="n1", locked=True)
    assert not table.header.locked
    table.send("Ada", "lock", id="n0", locked=True)
    assert table.header.locked


def test_what_a_guess_gets_in_each_phase():
    table = Table("Ada", "Wes", watching=["Wes"], mode="blitz", rounds=2)

    def code(name="Ada", **fields):
        return table.refusal(name, "guess", **{"round": 0, "text": WRONG, **fields})

    assert code() == "wrong_phase"
    table.send("Ada", "start")
    assert code() == "wrong_phase"
    table.wait(3)
    assert [code(round=1), code(match=2), code("Wes")] == ["stale_round"] * 2 + ["not_playing"]
    table.solve("Ada")
    assert (table.phase, code(), code(round=1)) == ("intermission", "stale_round", "stale_round")
    table.send("Ada", "end")
    assert code() == "wrong_phase"
    assert table.refusal("Ada", "rematch", match=7) == "wrong_phase"


def test_hard_mode_counts_tiles_where_a_capital_would_be_two_letters():
    game = WordGame({"weiße", "weise", "reise"}, (), hard=True)
    hint = game.judge("weiße", "weise", []).tried
    assert game.judge("weise", "weise", [hint]).guess == "weise"
    with pytest.raises(Refusal, match="Letter 1 must be W"):
        game.judge("reise", "weise", [hint])
