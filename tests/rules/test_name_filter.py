import pytest

from sixtries_protocol.errors import Refusal
from sixtries_room.rude_names import load_name_filter
from sixtries_rules.friendly_names import friendly_names
from sixtries_rules.names import read_name

FILTER = load_name_filter()
RUDE = """
fuck|FuCk YoU|motherfucker99|xXfuckerXx|f u c k|F.U.C.K|fu ck|f*ck|fvck|fuuuuck|ｆｕｃｋ
f\u200buck|fu\u0441k|sh1t|5h!t|$hit|shit99|B1tch|a$$hole|Big Dick|BigDick|D1ck|Dick Head
c u n t|pen15|Wanker|n1gg3r|Hitler|s1ut|Ass|a55|p1ss|puta|Put@|Hijo de puta|Gilipollas|coño|CABRÓN
m1erda|Enculé|s4lope|Connard|fils de pute|merde|Arschloch|Huren Sohn|Scheiße|W1chser
Fotze|Caralho|p0rra|Filho da puta|Foda-se|Buceta
"""
REAL = """
Cockburn|Hancock|Dick|Phuc|Phúc|Assunção|Dick van Dyke|Scunthorpe|Yamashita|Kshitij
Harshit|Ana L.|Ana1|Analía|Cassandra|Titus|Fanny|Peter|Concha|Kike|Lolita|Pinto|Nazim
Nazir|Nigel|Fukuda|Sexton|Penistone|Cummings|Hitchcock|Babcock|Salopek|Putnam|Connor
Wankhede|Supaporn|Player 455|李明|Саша|Dick S.
"""


def names(text):
    return text.strip().replace("\n", "|").split("|")


def is_refused(name, name_filter=FILTER):
    try:
        read_name(name, frozenset(), name_filter)
    except Refusal as refusal:
        assert refusal.problem["details"]["reason"] == "name_blocked"
        return True
    return False


def test_rude_names_are_refused_in_five_languages_and_in_disguise():
    assert [name for name in names(RUDE) if not is_refused(name)] == []


def test_real_names_get_in():
    assert [name for name in names(REAL) if is_refused(name)] == []


def test_numbered_players_get_in():
    numbered = (f"{label}{number}" for label in ("P", "Player ", "Team") for number in range(1000))
    assert [name for name in numbered if is_refused(name)] == []


def test_generated_names_could_also_be_typed():
    generated = (name for name, _ in zip(friendly_names(0), range(1000), strict=False))
    assert [name for name in generated if is_refused(name)] == []


@pytest.mark.parametrize("name", ["fuck", "Put4"])
def test_without_the_filter_any_name_gets_in(name):
    assert not is_refused(name, None)
