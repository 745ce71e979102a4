from sixtries_dictionary.own_list import word_vocabulary
from sixtries_dictionary.words import load_words
from sixtries_lists.reading import read_list


def test_a_word_with_two_letters_swapped_is_offered_its_spelling():
    items = read_list("apple\nhosue\nweird\nxqzzy", word_vocabulary(load_words())).items
    assert [(item.unusual, item.suggestions, item.doubt) for item in items] == [
        (False, [], None),
        (True, ["house"], None),
        (False, [], None),
        (True, [], None),
    ]
