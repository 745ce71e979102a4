"""The words that stand around the items of a host's list, in each language. Model-written."""

from dataclasses import dataclass

from sixtries_lists.headings import HINT_HEADINGS
from sixtries_lists.vocabulary import Wording
from sixtries_protocol.game_settings import WordLanguage


@dataclass(frozen=True)
class Usage:
    """`accented` are the letters beyond a to z in its own words. The rest is split at spaces.

    `articles` include what is written before a verb, as in "to run" and "sich freuen".
    """

    accented: str
    headings: str
    title_words: str
    topics: str
    articles: str
    conjunctions: str
    links: str


USAGE: dict[WordLanguage, Usage] = {
    "en": Usage(
        accented="",
        headings="""word words wordlist vocab vocabulary spelling spellings nouns verbs adjectives
            synonym synonyms antonym english spanish french german portuguese""",
        title_words="word words list spelling spellings vocab vocabulary week lesson unit homework",
        topics="""name date class test topic theme title note notes week homework lesson unit group
            level category type example animals pets colours colors food fruit fruits vegetables
            family numbers weather sports clothes jobs school transport days months science
            noun verb adjective adverb""",
        articles="the a an to",
        conjunctions="and &",
        links="of in on at for with by from is are that which it you your",
    ),
    "es": Usage(
        accented="áéíóúüñ",
        headings="""palabra palabras vocabulario ortografía dictado término términos respuesta
            sustantivos verbos adjetivos español castellano inglés francés alemán portugués""",
        title_words="palabras vocabulario ortografía dictado lista semana lección unidad deberes",
        topics="""nombre fecha clase curso examen tema título nota semana deberes tarea unidad grupo
            nivel categoría tipo ejemplo artículo animales colores comida frutas verduras familia
            números deportes ropa profesiones días meses sustantivo verbo adjetivo adverbio""",
        articles="el la los las un una unos unas",
        conjunctions="y e &",
        links="de del a al en con por para que se es su",
    ),
    "fr": Usage(
        accented="àâæçéèêëîïôœùûüÿ",
        headings="""mot mots vocabulaire orthographe dictée lexique terme termes réponse noms verbes
            adjectifs français anglais espagnol allemand portugais""",
        title_words="mots vocabulaire orthographe dictée liste semaine leçon unité devoirs",
        topics="""nom prénom date classe contrôle thème titre remarque consigne semaine devoirs
            leçon groupe niveau catégorie nature exemple article animaux couleurs aliments fruits
            légumes famille nombres sports vêtements métiers jours mois verbe adjectif adverbe""",
        articles="le la les l' un une des du se s'",
        conjunctions="et &",
        links="de à au aux en dans sur avec pour qui que est il on",
    ),
    "de": Usage(
        accented="äöüß",
        headings="""wort wörter lernwort lernwörter merkwörter wortliste wörterliste wortschatz
            vokabel vokabeln diktat begriff begriffe antwort lösung nomen verben adjektive deutsch
            englisch spanisch französisch portugiesisch""",
        title_words="wörter wortschatz vokabeln diktat liste woche lektion kapitel hausaufgaben",
        topics="""name datum klasse test thema titel notiz aufgabe woche hausaufgabe gruppe stufe
            kategorie wortart beispiel artikel einzahl mehrzahl plural tiere farben essen obst
            gemüse familie zahlen wetter sport kleidung berufe wochentage monate
            nomen verb adjektiv""",
        articles="der die das ein eine sich",
        conjunctions="und &",
        links="den dem des von zu zum zur im in am an auf mit für ist man es",
    ),
    "pt": Usage(
        accented="áàâãçéêíóôõú",
        headings="""palavra palavras vocabulário ortografia ditado termo termos resposta
            substantivos verbos adjetivos português inglês espanhol francês alemão""",
        title_words="palavras vocabulário ortografia ditado lista semana lição unidade",
        topics="""nome data turma prova teste tema título nota semana tarefa unidade grupo nível
            categoria tipo exemplo artigo animais cores comida frutas legumes família números
            esportes roupas profissões dias meses substantivo verbo adjetivo advérbio""",
        articles="o a os as um uma uns umas",
        conjunctions="e &",
        links="de do da dos das em no na com por para que se é",
    ),
}
# Of every language, as a list may be pasted before its language is chosen.
ARTICLES = frozenset(word for usage in USAGE.values() for word in usage.articles.split())


def headings_in(language: WordLanguage) -> frozenset[str]:
    """A list for learners of a language often has English ones."""
    return frozenset(f"{USAGE[language].headings} {USAGE['en'].headings}".split()) | HINT_HEADINGS


def wording_of(language: WordLanguage) -> Wording:
    usage, english = USAGE[language], USAGE["en"]
    return Wording(
        title_words=frozenset(f"{usage.title_words} {english.title_words}".split()),
        topics=frozenset(usage.topics.split()),
        articles=frozenset(usage.articles.split()),
        conjunctions=frozenset(f"{usage.conjunctions} {english.conjunctions}".split()),
        minor_words=frozenset(f"{usage.articles} {usage.links}".split()),
    )
