import pytest

from sixtries_rules.lexicon import LEXICONS
from tests.support.client import Player, call


async def refusal(player, text):
    reply = await player.send("guess", round=player.me["round"], text=text)
    return reply["code"], reply.get("details")


@pytest.mark.parametrize("language", LEXICONS)
async def test_drawn_words_of_every_length_are_revealed_in_their_true_spelling(stack, language):
    host = await Player.host(stack.url, language=language, letters="any", puzzles=50)
    await host.start()
    lengths = []
    for round in range(50):
        lengths.append(host.me["letters"])
        await host.do("skip", round=round)
    results = await host.results()
    assert lengths == [len(answer) for answer in results["answers"]]
    assert len(set(lengths)) > 1
    assert [*map(LEXICONS[language].fold, results["spellings"])] == results["answers"]
    assert [entry["spelling"] for entry in host.me["history"]] == results["spellings"]

    await host.do("rematch")
    await host.do("configure", settings={"letters": 8, "puzzles": 1})
    await host.start()
    assert await refusal(host, "qqqqqqqq") == ("not_a_word", None)
    assert await refusal(host, "crane") == ("wrong_length", {"letters": 8})


async def test_a_teachers_list_keeps_its_spellings_and_hints(stack):
    answers = [{"answer": "Pingüino", "hint": "Vive\nen el hielo"}, "año", "murciélago"]
    host = await Player.host(stack.url, language="es", letters="any", answers=answers)
    for change, field in [({"letters": 8}, "letters"), ({"language": "en"}, "language")]:
        assert (await host.send("configure", settings=change))["details"]["field"] == field
    await host.do("configure", settings={"language": "fr"})
    await host.do("configure", settings={"language": "es"})
    await host.start()
    assert (host.me["letters"], host.me["hint"]) == (8, "Vive en el hielo")
    assert await refusal(host, "pingüinø") == ("not_a_word", {"reason": "letter", "letter": "Ø"})
    await host.guess("ELEFANTE", "pinguino")
    assert (host.me["letters"], host.me["hint"]) == (3, None)
    assert (await host.guess("xyn"))["try"]["colours"] == "---"  # no list has three letters
    await host.guess("AN\u0303O", "murcielago")
    results = await host.results()
    assert results["answers"] == ["pinguino", "año", "murcielago"]
    assert results["spellings"] == ["Pingüino", "año", "murciélago"]
    review = (await host.get("review/0")).json()
    assert (review["spelling"], review["language"]) == ("Pingüino", "es")
    assert review["hint"] == "Vive en el hielo"
    assert (await host.get("review/1")).json()["hint"] is None
    assert (await host.get("report")).json()["puzzles"][0]["hint"] == "Vive en el hielo"
    assert "Pingüino,año" in (await host.get("results.csv", params={"lang": "es"})).text


async def test_without_the_dictionary_any_letters_are_a_guess(stack):
    host = await Player.host(stack.url, language="de", letters=4, dictionary=False, answers=["Fuß"])
    await host.start()
    assert (await host.guess("xäß"))["try"] == {"text": "xäss", "colours": "--gg"}


async def test_a_place_has_a_hint_too(stack):
    host = await Player.host(stack.url, game="geo", answers=[{"answer": "Peru", "hint": "Llamas"}])
    await host.start()
    assert (host.me["hint"], host.me["letters"]) == ("Llamas", None)


@pytest.mark.parametrize(
    ("settings", "field"),
    [
        ({"language": "it"}, "settings.language"),
        ({"letters": 9}, "settings.letters"),
        ({"teams": 1}, "settings.teams"),
        ({"answers": ["crane", {"answer": "trace", "hint": "x" * 121}]}, "settings.answers.1.hint"),
        ({"answers": ["crane", {"hint": "x"}]}, "settings.answers.1.answer"),
    ],
)
async def test_a_wrong_setting_is_refused_by_name(stack, settings, field):
    body = {"name": "Ada", "settings": settings}
    response = await call(stack.url, "POST", "/api/rooms", json=body)
    assert (response.status_code, response.json()["details"]["field"]) == (422, field)
