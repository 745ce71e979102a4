"""A game's results as a CSV file that a spreadsheet opens right.

Format 1 is for programs. Format 2 has the same cells with words in the reader's language.
"""

import csv
import io
import re

from sixtries_protocol.client_out import Results
from sixtries_protocol.geo_out import Language

COLUMNS = ("place", "name", "points", "solved", "guesses")
OUTCOMES = ("missed", "skipped", "unfinished", "unplayed")
# The columns, the outcomes, and the heading of the last column in a game with teams.
_WORDS: dict[Language, str] = {
    "en": "place|name|points|solved|guesses|missed|skipped|unfinished|unplayed|team",
    "fr": "Rang|Nom|Points|Trouvés|Essais|manqué|passé|inachevé|non joué|Équipe",
    "es": "Puesto|Nombre|Puntos|Aciertos|Intentos|fallo|saltado|sin terminar|sin jugar|Equipo",
    "de": "Platz|Name|Punkte|Gelöst|Versuche|nicht gelöst|ausgelassen|nicht beendet|nicht gespielt"
    "|Team",
    "pt": "Posição|Nome|Pontos|Acertos|Tentativas|erro|pulado|não concluído|não jogado|Equipe",
}
# As the pages call them.
_TEAMS: dict[Language, str] = {
    "en": "Stars|Drops|Hearts|Trees|Moons|Bolts|Gems|Clouds",
    "fr": "Étoiles|Gouttes|Cœurs|Sapins|Lunes|Éclairs|Joyaux|Nuages",
    "es": "Estrellas|Gotas|Corazones|Pinos|Lunas|Rayos|Gemas|Nubes",
    "de": "Sterne|Tropfen|Herzen|Tannen|Monde|Blitze|Juwelen|Wolken",
    "pt": "Estrelas|Gotas|Corações|Pinheiros|Luas|Raios|Joias|Nuvens",
}
BYTE_ORDER_MARK = "\ufeff"  # without it Excel takes UTF-8 for the local code page

_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_FORMULA = r"[=+\-@＝＋－＠]"
_NOT_READ_AS_TEXT = re.compile(
    rf"{_FORMULA}.*|true|false|#.*[!?]|#n/a"
    rf"|(?=.*\d)([\d\s.,:/%$€£()+-]|(?<=\d)e(?=[\d+-])|{_MONTH}|[ap]m)+",
    re.IGNORECASE,
)
# A spreadsheet that splits at the other separator would start a cell there.
_FORMULA_AFTER_SEPARATOR = re.compile(rf'(?<=[,;])(?=[\s"]*{_FORMULA})')


def as_text(name: str) -> str:
    """An apostrophe goes before what a spreadsheet would run, or turn into a number or a date."""
    name = _FORMULA_AFTER_SEPARATOR.sub("'", name)
    return f"'{name}" if _NOT_READ_AS_TEXT.fullmatch(name) else name


def results_csv(results: Results, separator: str) -> str:
    return _written(results, separator, {}, results["answers"])


def translated_csv(results: Results, separator: str, language: Language, answers: list[str]) -> str:
    words = dict(zip((*COLUMNS, *OUTCOMES, "team"), _WORDS[language].split("|"), strict=True))
    words |= {str(team): name for team, name in enumerate(_TEAMS[language].split("|"), 1)}
    return _written(results, separator, words, answers)


def _written(results: Results, separator: str, words: dict[str, str], answers: list[str]) -> str:
    """A puzzle's cell has the guesses that solved it, or else the outcome."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    last = [words.get("team", "team")] if "teams" in results else []
    writer.writerow([*(words.get(column, column) for column in COLUMNS), *answers, *last])
    for line in results["standings"]:
        totals = [line["points"], line["solved"], line["guesses"]]
        cells = [
            p["guesses"] if p["outcome"] == "solved" else words.get(p["outcome"], p["outcome"])
            for p in line["puzzles"]
        ]
        team = [words.get(str(line["team"]), line["team"])] if last else []
        writer.writerow([line["place"], as_text(line["name"]), *totals, *cells, *team])
    return BYTE_ORDER_MARK + text.getvalue()
