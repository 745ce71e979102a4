"""Hosts' lists as people have them, read with five-letter words and with a few places."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sixtries_dictionary.own_list import word_vocabulary
from sixtries_dictionary.words import load_words
from sixtries_lists.reading import Match, Vocabulary, read_list

WORDS = word_vocabulary(load_words())
PLACE_NAMES = {
    "france": "FR",
    "peru": "PE",
    "chile": "CL",
    "china": "CN",
    "sudan": "SD",
    "no": "NO",
    "monaco": "MC",
    "singapore": "SG",
    "hong kong": "HK",
    "hong kong china": "HK",
    "korea south": "KR",
    "falklands": "FK",
    "malvinas": "FK",
    "falklands malvinas": "FK",
    "new zealand": "NZ",
    "côte d ivoire": "CI",
    "congo kinshasa": "CD",
    "trinidad and tobago": "TT",
    "cocos keeling islands": "CC",
    "bonaire sint eustatius and saba": "BQ",
}


def recognise_place(text):
    name = " ".join(re.findall(r"\w+", text.lower()))
    if name in ("korea", "congo"):
        return Match(ambiguous=True, suggestions=("one", "other"))
    return Match(answer=PLACE_NAMES.get(name))


PLACES = Vocabulary(
    recognise_place,
    headings=frozenset({"country", "capital"}),
    suggest=lambda text: ["FR"] if text == "Frnace" else [],
)


def read(answers, vocabulary=WORDS):
    """The answers in one string, then each problem as "line kind text"."""
    reading = read_list(answers, vocabulary)
    problems = [f"{problem.line} {problem.kind} {problem.text}" for problem in reading.problems]
    return [" ".join(item.answer for item in reading.items), *problems]


@pytest.mark.parametrize(
    "text",
    [
        "crane,slate,floor,robot",
        "crane; slate; floor; robot;",
        "crane\tslate\tfloor\trobot",
        "crane slate  floor robot",
        "crane, slate; floor\trobot",
        "crane, slate, floor and robot.",
        "crane, slate, floor, and robot",
        "crane / slate / floor / robot",
        "crane, slate, floor\nrobot",
        "crane, slate,\nfloor, robot",
        "crane slate floor\nrobot",
        "crane slate, floor robot",
        "Crane\nslate\nfloor\nrobot",
        "CRANE\r\nSlate\r\nfLoOr\r\nrobot\r\n",
        "crane\rslate\rfloor\rrobot",
        "\n\ncrane\n\nslate\n \n\t\nfloor\nrobot\n\n",
        "crane\n\nslate\nfloor\nrobot",
        "\ufeffcrane\nslate\nfloor\nrobot",
        "ï»¿crane\nslate\nfloor\nrobot",
        "\ufeffsep=;\r\ncrane;\r\nslate;\r\nfloor;\r\nrobot;\r\n;\r\n",
        "crane,\nslate,\nfloor,\nrobot",
        ",crane,,\n,slate,,\n,,,\n,floor,,\n,robot,,",
        '"crane","slate", "floor" ,"robot"',
        '"crane" "slate" "floor" "robot"',
        '"crane, slate, floor, robot"',
        '"crane\nslate\nfloor\nrobot"',
        '"""crane"""\n"slate\nfloor\nrobot',
        "“crane”, ‘slate’, 'floor', « robot »",
        '["crane", "slate", "floor", "robot"]',
        "1. crane\n2) slate\n(3) floor\n4 - robot",
        "1 crane\n2 slate\n3 floor\n4 robot\n5.",
        "1.crane\n2.slate\n3.floor\n10.robot",
        "1. crane 2. slate 3. floor 4. robot",
        "1. crane, 2. slate, 3. floor, 4. robot",
        '1. "crane"\n2. "slate"\n3. "floor"\n4. "robot"',
        "1,crane\n2,slate\n3,floor\n4,robot\n5,",
        "0;crane\n1;slate\n2;floor\n3;robot",
        '"1","crane"\n"2","slate"\n"3","floor"\n"4","robot"',
        "1.\tcrane\n2.\tslate\n3.\tfloor\n4.\trobot",
        "a. crane\nb. slate\nc. floor\nd. robot",
        "i. crane\nii. slate\niii. floor\niv. robot",
        "a) crane\nb) slate\nc) floor\nd) robot",
        "- crane\n* slate\n•floor\n– robot",
        "\uf0b7\tcrane\no\tslate\n•\tfloor\n- [ ] robot",
        "• crane • slate • floor • robot",
        "| crane |\n| slate |\n| floor |\n| robot |",
        "crane\u00a0\n\u200bsla\u00adte\n\u202ffloor\u2060\nrobot",
        "crane\u00a0slate\u00a0floor\u00a0robot",
        "ｃｒａｎｅ，slate，ﬂoor，robot",
    ],
)
def test_a_list_in_any_usual_form_gives_the_same_game(text):
    assert read(text) == ["crane slate floor robot"]


@pytest.mark.parametrize(
    "title",
    [
        "Words",
        "WORD",
        "Vocab",
        "Spelling words",
        "Great Green Words",
        "Year 5, week 3",
        "5 letter words",
        "10 words",
        "Words (week 3)",
        "Fruit:",
        "# Fruit",
        "Animals",
    ],
)
def test_a_title_is_named_and_not_played(title):
    assert read(f"{title}\napple\nlemon\ngrape") == ["apple lemon grape", f"1 header {title}"]


@pytest.mark.parametrize(
    "text",
    [
        "Fruit\n-----\napple\nlemon\ngrape",
        "Fruit\n\napple\nlemon\ngrape",
        "Fruit\n1. apple\n2. lemon\n3. grape",
        "Fruit\n- apple\n- lemon\n- grape",
        "Fruit\napple, lemon, grape",
    ],
)
def test_a_playable_title_is_known_by_standing_apart(text):
    assert read(text) == ["apple lemon grape", "1 header Fruit"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Fruit: apple, lemon", ["apple lemon", "1 header Fruit:"]),
        ("Words: apple", ["apple", "1 header Words:"]),
        ("apple\nWeek 2:\nlemon", ["apple lemon", "2 header Week 2:"]),
        ("Words\napple\nWords\nlemon", ["apple lemon", "1 header Words", "3 header Words"]),
        ("Class 4\n\nWord\napple", ["apple", "1 header Class 4", "3 header Word"]),
        ("No,Word\n1,apple\n2,lemon", ["apple lemon", "1 header No,Word"]),
        (",words\n0,apple\n1,lemon", ["apple lemon", "1 header words"]),
        ("1. title\n2. apple", ["title apple"]),
        ("apple\nwords\ntitle", ["apple words title"]),
        ("words", ["words"]),
        (
            "Words,Notes\nhouse,abode",
            ["house", "1 header Words,Notes", "2 second_column abode"],
        ),
        (
            "word,synonym,antonym\nlarge,great,small",
            ["large", "1 header word,synonym,antonym", "2 second_column great,small"],
        ),
        (
            "crane;heron\nfloor;ground, level",
            ["crane floor", "1 second_column heron", "2 second_column ground, level"],
        ),
        (
            "word,meaning\nfloor,level,story",
            ["floor", "1 header word,meaning", "2 second_column level,story"],
        ),
        ("crane,\nhouse,abode", ["crane house", "2 second_column abode"]),
        ("crane\nhouse,a home\nrobot", ["crane house robot", "2 second_column a home"]),
        (
            'crane,"a bird,\nor a machine"\nhouse,home',
            ["crane house", '1 second_column "a bird,\nor a machine"', "3 second_column home"],
        ),
        (
            "crane,large white heron\nrobot,metal human",
            ["crane robot", "1 second_column large white heron", "2 second_column metal human"],
        ),
        ("bird,crane\nhome,house", ["crane house", "1 second_column bird", "2 second_column home"]),
        ("crane (noun)\nhouse", ["crane house", "1 second_column (noun)"]),
        ("crane, slate, floor\nrobot, house, abode", ["crane slate floor robot house abode"]),
        ("crane, cat, ice cream", ["crane", "1 unknown cat", "1 unknown ice cream"]),
        ("crane slate tracee", ["crane slate", "1 unknown tracee"]),
        ("cran\nslate", ["slate", "1 unknown cran"]),
        (
            "crane\n42\ncafés\n12345",
            ["crane", "2 unknown 42", "3 unknown cafés", "4 unknown 12345"],
        ),
        ("crane\nslate\nCRANE", ["crane slate", "3 repeated CRANE"]),
        ("crane\n\ud800", ["crane", "2 unknown ?"]),
        (" \n,,\n", [""]),
    ],
)
def test_what_is_not_played_is_named_with_its_line(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize("between", [",", ", ", ";", "\t", " ", " - ", ": ", " = ", "|", "—"])
@pytest.mark.parametrize("numbering", [("", ""), ("1. ", "2. "), ("1,", "2,")])
def test_a_second_column_is_not_played_even_if_it_could_be(between, numbering):
    text = f"{numbering[0]}crane{between}heron\n{numbering[1]}house{between}abode\n"
    assert read(text) == ["crane house", "1 second_column heron", "2 second_column abode"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("New Zealand, Korea, South, Côte d’Ivoire", ["NZ KR CI"]),
        ('New Zealand\n"Korea, South"\nCôte d\'Ivoire', ["NZ KR CI"]),
        ("1. New Zealand\n2. “Korea, South”\n3. Co\u0302te d'Ivoire", ["NZ KR CI"]),
        ("Korea, South\nBonaire, Sint Eustatius and Saba", ["KR BQ"]),
        ("Trinidad and Tobago, Peru and Chile", ["TT PE CL"]),
        ("Congo - Kinshasa\nCocos (Keeling) Islands", ["CD CC"]),
        ("Hong Kong, China, Peru", ["HK CN PE"]),
        ("Falklands, Malvinas, Peru", ["FK PE"]),
        ("NO\nPeru", ["NO PE"]),
        ("No;Country\n1;Peru", ["PE", "1 header No;Country"]),
        ("Peru\nS. Sudan", ["PE", "2 unknown S. Sudan"]),
        ("Frnace\nPeru", ["PE", "1 unknown Frnace"]),
        ("Korea, Peru", ["PE", "1 ambiguous Korea"]),
        (
            "Country,Capital\nKorea, South,Seoul\nMonaco,Monaco",
            [
                "KR MC",
                "1 header Country,Capital",
                "2 second_column Seoul",
                "3 second_column Monaco",
            ],
        ),
        ("France,Peru\nChile,China", ["FR CL", "1 second_column Peru", "2 second_column China"]),
    ],
)
def test_names_with_spaces_and_commas(text, expected):
    assert read(text, PLACES) == expected


def test_problems_carry_suggestions():
    def suggested(answers, vocabulary):
        return [problem.suggestions for problem in read_list(answers, vocabulary).problems]

    assert suggested("Korea\nFrnace", PLACES) == [["one", "other"], ["FR"]]
    assert suggested("zebr, robbot, naïve, xx", WORDS) == [["zebra"], ["robot"], ["naive"], []]


def test_five_letters_that_the_dictionary_lacks_are_played_but_marked():
    items = read_list("crane\n Zzyzx", WORDS).items
    assert [(item.answer, item.text, item.line, item.unusual) for item in items] == [
        ("crane", "crane", 1, False),
        ("zzyzx", "Zzyzx", 2, True),
    ]


def test_items_past_fifty_are_named():
    words = load_words().answers[:52]
    expected = [" ".join(words[:50]), f"51 too_many {words[50]}", f"52 too_many {words[51]}"]
    assert read("\n".join(words)) == read(list(words)) == expected


def test_each_element_of_a_list_is_one_item():
    assert read(["Words", " CRANE\u00a0", "slate,floor", "1. robot", ""]) == [
        "words crane",
        "3 unknown slate,floor",
        "4 unknown 1. robot",
        "5 unknown ",
    ]


five_letters = st.text("abcxyz", min_size=5, max_size=5)
glue = st.sampled_from(
    [*',;\t\n\r "“:()|/', ", ", " - ", "\n1. ", "\n- ", "\n\n", "\n---\n", " cat ", " and ", "\n# "]
)


@settings(max_examples=300)
@given(st.lists(st.tuples(five_letters, glue), max_size=12))
def test_no_word_is_silently_dropped_and_the_preview_can_be_sent_back(parts):
    reading = read_list("".join(word + between for word, between in parts), WORDS)
    shown = " ".join(entry.text for entry in [*reading.items, *reading.problems])
    assert sorted(re.findall("[abcxyz]{5}", shown)) == sorted(word for word, _ in parts)
    answers = [item.answer for item in reading.items]
    assert read(answers) == [" ".join(answers)]


@settings(max_examples=200)
@given(st.lists(st.text() | glue | st.sampled_from([*PLACE_NAMES, "korea", "7", "²"])).map("".join))
def test_any_text_gets_a_reading_that_can_be_sent(text):
    for vocabulary in (WORDS, PLACES):
        reading = read_list(text, vocabulary)
        assert type(reading).model_validate_json(reading.model_dump_json()) == reading


@pytest.mark.parametrize("unit", ['"', ',"', "a,", "a\n", "1. ", "-", "x:\n", "crane ", "a. \n"])
def test_the_work_on_the_largest_body_grows_only_with_its_length(unit):
    asked, searched = [], []
    counting = Vocabulary(
        lambda text: asked.append(text) or WORDS.recognise(text),
        suggest=lambda text: searched.append(text) or [],
        single_words=True,
    )
    text = "".join(f"{unit * 8}{number}" for number in range(2000))[: 16 * 1024]
    read_list(text, counting)
    assert sum(map(len, asked)) < 12 * len(text)
    assert len(searched) <= 30
