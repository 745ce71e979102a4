"""Hosts' lists where nearly any word can be played: five languages, any length, with hints."""

import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sixtries_dictionary.own_list import read_words
from sixtries_dictionary.words import Library
from sixtries_protocol.puzzles import ListRequest

LIBRARY = Library()


def reading_of(answers, language="en", letters="any", **more):
    request = ListRequest(answers=answers, language=language, letters=letters, **more)
    return read_words(request, LIBRARY)


def read(answers, language="en", **more):
    """In order: "word", "word=hint", "word?doubt", or a problem as "<cause> text -> mends"."""
    reading, told = reading_of(answers, language, **more), {}
    for item in reading.items:
        hint, doubt = f"={item.hint}" * bool(item.hint), f"?{item.doubt}" * bool(item.doubt)
        told[item.position] = item.answer + doubt + hint
    for each in reading.problems:
        mendable = each.reason in ("article", "sign", "phrase", "letter") and each.suggestions
        hint = f"={each.hint}" * bool(each.hint)
        mends = f" -> {' '.join(each.suggestions)}" if mendable else ""
        told[each.position] = f"<{each.reason or each.kind}> {each.text}{hint}{mends}"
    return " | ".join(told[position] for position in sorted(told))


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("es", "sol, niño, árbol y pingüino", "sol | niño | arbol | pinguino"),
        ("es", "sol, padres, e hijos.", "sol | padres | hijos"),
        (
            "es",
            "sol: brilla\nhuevo, hueso\nmar: agua\npan: se come\nvaca, toro",
            "sol=brilla | huevo | hueso | mar=agua | pan=se come | vaca | toro",
        ),
        ("es", "sol luna y estrella", "sol | luna | estrella"),
        ("fr", "cœur, élève,\nété et Noël", "coeur | eleve | ete | noel"),
        ("de", "1. Größe 2. Bär 3. Straße", "grösse | bär | strasse"),
        ("de", "1. Hund\t3. Löwe\n2. Igel\t4. Bär", "hund | löwe | igel | bär"),
        ("de", '"Hund\nLöwe"', "hund | löwe"),
        ("pt", "maçã; pão; coração e avó", "maca | pao | coracao | avo"),
        ("en", "cat - giraffe - hippopotamus", "cat | giraffe | hippopotamus"),
        ("en", "the and was said they", "the | and | was | said | they"),
        ("en", "go, went, gone\nsee, saw, seen", "<short> go | went | gone | see | saw | seen"),
    ],
)
def test_mixed_lengths_in_each_language(language, text, expected):
    assert read(text, language) == read(unicodedata.normalize("NFD", text), language) == expected


@pytest.mark.parametrize(
    ("language", "titles"),
    [
        ("en", "Words|Spelling words|Year 5, week 3|Animals|The Romans|Fruit:|Test: Friday"),
        ("en", "Name: ______|Week 3: farm animals|Unit 2 - Pets|Learn these by Friday.|10 words"),
        ("es", "Palabras|PALABRAS DE LA SEMANA|Semana 12|Los animales|Tema: la granja"),
        ("fr", "Mots de la semaine|Dictée n°3|Thème : la ferme|Liste 4"),
        ("de", "Lernwörter|Lernwörterliste|Wörter der Woche|Klasse 3b|Der Herbst"),
        ("pt", "Palavras|Ditado de sexta-feira|Lição 2"),
    ],
)
@pytest.mark.parametrize("body", ["sol\nhotel\nbanana", "sol, hotel, banana", "sol hotel banana"])
def test_a_title_is_named_and_not_played(language, titles, body):
    for title in titles.split("|"):
        assert read(f"{title}\n{body}", language) == f"<header> {title} | sol | hotel | banana"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Romans\nsword\nshield", "romans?heading | sword | shield"),
        ("animals\ncat\ndog", "animals?heading | cat | dog"),
        ("cat\ndog\n\nBirds\nhen\nowl", "cat | dog | birds?heading | hen | owl"),
        ("cat\nWeek 2\ndog", "cat | <header> Week 2 | dog"),
        (
            "Pets: cat, dog\nBirds: hen, owl",
            "<header> Pets: | cat | dog | <header> Birds: | hen | owl",
        ),
        ("Words: cat dog hen", "<header> Words: | cat | dog | hen"),
        ("ice cream", "ice?phrase | cream?phrase"),
        (
            "cat dog hen\nGood luck",
            "cat?phrase | dog?phrase | hen?phrase | <phrase> Good luck -> Goodluck Good luck",
        ),
        ("Look, say\n1. cat\n2. dog\nThanks", "<header> Look, say | cat | dog | thanks?heading"),
        (
            "word,antonym,synonym\nbig,small,huge",
            "<header> word,antonym,synonym | big | <second_column> small,huge",
        ),
        ("cat (noun)\nrun (verb)", "cat | <second_column> (noun) | run | <second_column> (verb)"),
        ("cat,gato\ndog,perro", "cat | <second_column> gato | dog | <second_column> perro"),
        ("Topic;Word\npets;cat", "<header> Topic;Word | cat | <second_column> pets"),
    ],
)
def test_what_could_be_played_but_may_not_be_meant_is_pointed_out(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("de", "der Hund", "<article> der Hund -> Hund"),
        ("de", "sich freuen", "<article> sich freuen -> freuen"),
        ("de", "Rote Bete", "<phrase> Rote Bete -> RoteBete Rote Bete"),
        ("de", "Fußballschuh", "<long> Fußballschuh"),
        ("es", "la casa", "<article> la casa -> casa"),
        ("es", "¡hola!", "<sign> ¡hola! -> hola"),
        ("es", "yo", "<short> yo"),
        ("fr", "l’école", "<article> l’école -> école"),
        ("fr", "arc-en-ciel", "<sign> arc-en-ciel -> arcenciel ciel arc"),
        ("fr", "pomme de terre", "<phrase> pomme de terre -> pommedeterre pomme terre"),
        ("en", "don't", "<sign> don't -> dont don"),
        ("en", "fish and chips", "<phrase> fish and chips -> fishandchips chips fish"),
        ("en", "piñata", "<letter> piñata -> pinata"),
        ("en", "слово", "<letter> слово"),
    ],
)
def test_a_problem_has_its_cause_and_its_mends(language, text, expected):
    assert read(f"Sol\n{text}\nHotel", language) == f"sol | {expected} | hotel"
    assert read([text], language) == expected
    assert read(f"{text}: a b, c\nsol: x y", language).startswith(
        expected.split(" ->")[0] + "=a b, c"
    )


@pytest.mark.parametrize("between", ["\n", ", ", " "])
def test_articles_are_never_played(between):
    expected = "<article> der Hund -> Hund | <article> die Katze -> Katze"
    assert read(f"der Hund{between}die Katze", "de") == expected
    assert [item.answer for item in reading_of("der;Hund\ndie;Katze", "de").items] == [
        "hund",
        "katze",
    ]


def test_a_problem_names_the_letter_or_the_earlier_word():
    [letter] = reading_of("sol, niño").problems
    [repeat] = reading_of("papá, papa", "es").problems
    assert (letter.letter, repeat.kind, repeat.same_as) == ("ñ", "repeated", "papá")
    assert read("sol, perro, camino", "es", letters=5) == "<short> sol | perro | <long> camino"


HINTS = ('4 patas, "guau": ladra; es fiel - y come', 'mide 1 m², o ½" más 👩‍🌾')


@pytest.mark.parametrize(
    "between", [": ", ":", " : ", " - ", " – ", "—", " = ", " -> ", ":\t", "\t"]
)
@pytest.mark.parametrize("marker", ["", "1. ", "- ", "3 - "])
def test_a_hint_is_kept_as_it_was_typed(between, marker):
    text = f"Palabras:\r\n{marker}perro{between}{HINTS[0]}\r\n{marker}niño{between}{HINTS[1]}\r\n"
    assert read(text, "es") == f"<header> Palabras: | perro={HINTS[0]} | niño={HINTS[1]}"


@pytest.mark.parametrize(
    ("text", "more", "expected"),
    [
        ("cat: it purrs\ndog\nhen: bird", {}, "cat=it purrs | dog | hen=bird"),
        ('"cat: it purrs, softly";;\ndog: it barks;;', {}, "cat=it purrs, softly | dog=it barks"),
        ("Word: hint\ncat: it purrs", {}, "<header> Word: hint | cat=it purrs"),
        ("cat: it purrs\nname: Ada is one", {}, "cat=it purrs | name?heading=Ada is one"),
        ("cat: it purrs\nTest: Friday", {}, "cat=it purrs | <header> Test: Friday"),
        ("**cat:** it purrs\n**hen**: bird", {}, "cat=it purrs | hen=bird"),
        (
            "```csv\ncat,it purrs\nhen,a bird\n```",
            {},
            "<header> ```csv | cat=it purrs | hen=a bird",
        ),
        ("# By: Ada\ncat: it purrs", {}, "<header> # By: Ada | cat=it purrs"),
        ("Autumn,\nWord,Hint\ncat,pet", {}, "<header> Autumn | <header> Word,Hint | cat=pet"),
        ("big: large, huge", {}, "big?items=large, huge"),
        ("cat: it purrs, dog: it barks", {}, "cat?items=it purrs, dog: it barks"),
        ("Big: large, huge", {}, "<header> Big: | large | huge"),
        ("Big: large, huge", {"hints": "typed"}, "big=large, huge"),
        ("cat: it purrs", {"hints": "none"}, "cat | <second_column> it purrs"),
        (
            'cat,"says ""miaow"",\nsoftly"\ndog,it barks',
            {},
            'cat=says "miaow", softly | dog=it barks',
        ),
        ("No,Hint,Word\n1,pet,cat\n2,bird,hen", {}, "<header> No,Hint,Word | cat=pet | hen=bird"),
        ("a pet, furry;cat\nit lays eggs;hen", {}, "cat=a pet, furry | hen=it lays eggs"),
        ("cat,gato\ndog,\nhen,ave", {"hints": 1}, "cat=gato | dog | hen=ave"),
        ("cat,gato\nhen,ave", {"column": 1, "hints": 0}, "gato=cat | ave=hen"),
        ("cat,gato\nhen,ave", {"column": "all", "hints": 1}, "cat | gato | hen | ave"),
        (
            f"cat: {'é' * 120}\ndog: {'x' * 121}",
            {},
            f"cat={'é' * 120} | <long_hint> dog={'x' * 121}",
        ),
    ],
)
def test_hints_titles_and_columns_are_told_apart(text, more, expected):
    assert read(text, **more) == expected


def test_a_hint_that_gives_its_answer_away_is_marked():
    hints = {
        "árbol": "Un ARBOL alto",
        "flor": "en el florero",
        "sol": "un soldado lo ve",
        "mar": "mares",
    }
    items = reading_of([{"answer": word, "hint": hint} for word, hint in hints.items()], "es").items
    assert [item.answer for item in items if item.gives_away] == ["arbol", "flor"]


LISTS = {
    "en": "because, friend, house, water, giraffe, garden",
    "es": "perro, escuela, ventana, queso, camino, hermano",
    "fr": "maison, cheval, fenêtre, jardin, oiseau, fromage",
    "de": "Schule, Fenster, Pferd, Apfel, Freund, Wasser",
    "pt": "escola, janela, queijo, caminho, irmão, cachorro",
}


@pytest.mark.parametrize("room", LISTS)
def test_a_list_in_another_language_is_noticed(room):
    noticed = {language: reading_of(text, room).language for language, text in LISTS.items()}
    assert noticed == {language: None if language == room else language for language in LISTS}


def test_one_letter_can_show_the_language_but_names_and_loan_words_do_not():
    assert reading_of("año").language == "es"
    assert reading_of("der Bär\tOso\ndie Straße\tCalle").language == "de"
    assert reading_of("party, cake, piñata, candle").language is None
    assert reading_of("Pikachu, Hogwarts, Gandalf, Narnia").language is None


word = st.text("bcxzñ", min_size=3, max_size=12)
glue = st.sampled_from(
    [*',;\t\n "“:()|/=', ", ", " - ", ": ", "\n1. ", "\n\n", " y ", " la ", "\nSemana 2\n"]
)


@settings(max_examples=200)
@given(st.lists(st.tuples(word, glue), max_size=10), st.sampled_from(["auto", "typed", "none", 1]))
def test_no_word_is_silently_dropped(parts, hints):
    reading = reading_of("".join(word + between for word, between in parts), "es", hints=hints)
    shown = " ".join(f"{each.text} {each.hint}" for each in [*reading.items, *reading.problems])
    assert sorted(re.findall("[bcxzñ]{3,}", shown)) == sorted(word for word, _ in parts)


hint = st.lists(word | glue | st.sampled_from(["é", "7", "²"]), max_size=6).map("".join)


@settings(max_examples=100)
@given(st.dictionaries(word | st.sampled_from(["palabras", "tema"]), hint, min_size=1, max_size=5))
def test_a_saved_list_is_read_back_whole(saved):
    """The pages write it as numbered lines."""
    items = [(word, " ".join(hint.split()).strip(",;| ")) for word, hint in saved.items()]
    lines = (f"{n}. {word}" + f": {hint}" * bool(hint) for n, (word, hint) in enumerate(items, 1))
    reading = reading_of("\n".join(lines), "es", hints="typed")
    assert ([(item.spelling, item.hint or "") for item in reading.items], reading.problems) == (
        items,
        [],
    )
