import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { foldedWords } from "./fold";
import { codeOf, indexNames, type NameIndex, suggest } from "./match";
import { realPlaces } from "./realPlaces.fixture";

const LANGUAGES = ["en", "fr", "es", "de", "pt"];
const indexes = new Map(LANGUAGES.map((language) => [language, indexNames(realPlaces(language))]));
const indexIn = (language: string) => indexes.get(language) as NameIndex;
const codes = (typed: string, language = "en") =>
  suggest(indexIn(language), typed).map(({ code }) => code);

/** `table` is "typed=CODE", separated by bars or lines. Returns those that Enter would get wrong. */
function misses(table: string, language: string, near = false) {
  return table.split(/\||\n/).filter((pair) => {
    const [typed = "", code] = pair.split("=");
    const first = suggest(indexIn(language), typed)[0];
    return pair.trim() && (first?.code !== code || first?.preselected === near);
  });
}

const ENGLISH = `USA=US|u.s.a.=US|America=US|UK=GB|England=GB|Holland=NL|DRC=CD|UAE=AE
  Ivory Coast=CI|cote divoire=CI|Côte d’Ivoire=CI|Turkey=TR|turkiye=TR|Burma=MM|Swaziland=SZ
  Macedonia=MK|St Helena=SH|St Kitts and Nevis=KN|niger=NE|samoa=WS|guinea=GN|dominica=DM
  |  SAO TOME =ST|the gambia=GM|US=US|Great Britain=GB|Scotland=GB|Czech Republic=CZ|Persia=IR
  East Timor=TL|Cape Verde=CV|Cabo Verde=CV|Ceylon=LK|Zaire=CD|DR Congo=CD|Congo Brazzaville=CG
  Republic of the Congo=CG|Vatican=VA|Holy See=VA|Bosnia=BA|Trinidad & Tobago=TT|PNG=PG|CAR=CF
  Saint Lucia=LC|St.Lucia=LC|st vincent=VC|Falklands=FK|Faroes=FO|Macau=MO|Hong Kong=HK|NZ=NZ
  South Korea=KR|Korea, South=KR|DPRK=KP|Viet Nam=VN|Russian Federation=RU|the Netherlands=NL
  Tahiti=PF|BVI=VG|USVI=VI|Saudi=SA|Siam=TH|Kirghizia=KG|Byelorussia=BY|Palestine=PS|Aland=AX
  Curacao=CW|Reunion=RE|St Barts=BL|Sint Maarten=SX|Saint Martin=MF|Sudan=SD|Georgia=GE|Oman=OM
  Mali=ML|India=IN|Ireland=IE|Northern Ireland=GB|Guinea Bissau=GW|Turks and Caicos=TC`;

const NATIVE = `Deutschland=DE|España=ES|Suomi=FI|Sverige=SE|Norge=NO|Danmark=DK|Polska=PL|Éire=IE
  Magyarország=HU|Hrvatska=HR|Česko=CZ|Shqipëria=AL|Nederland=NL|Eesti=EE|Lietuva=LT|Italia=IT
  Türkiye=TR|TÜRKİYE=TR|Azərbaycan=AZ|Oʻzbekiston=UZ|ozbekiston=UZ|Føroyar=FO|foroyar=FO|Nippon=JP
  Aotearoa=NZ|Bharat=IN|Việt Nam=VN|Россия=RU|Україна=UA|Србија=RS|България=BG|Қазақстан=KZ
  Ελλάδα=GR|ΕΛΛΑΔΑ=GR|ΚΥΠΡΟΣ=CY|日本=JP|中国=CN|台灣=TW|대한민국=KR|한국=KR|भारत=IN|नेपाल=NP|مصر=EG
  المغرب=MA|الاردن=JO|ایران=IR|ישראל=IL|ประเทศไทย=TH|საქართველო=GE|Հայաստան=AM|বাংলাদেশ=BD|ኢትዮጵያ=ET`;

const TRANSLATED = {
  fr: `Allemagne=DE|etats unis=US|les États-Unis=US|Angleterre=GB|Hollande=NL|RDC=CD|Birmanie=MM
    Centrafrique=CF|Biélorussie=BY|République tchèque=CZ|l'Espagne=ES|Ste Lucie=LC|Île Maurice=MU
    Trinité & Tobago=TT|coree du sud=KR|Malouines=FK|Nouvelle Zelande=NZ|Vietnam=VN|Guyane=GF`,
  es: `EEUU=US|EE. UU.=US|Inglaterra=GB|Holanda=NL|Costa de Marfil=CI|Méjico=MX|Malvinas=FK|Qatar=QA
    Catar=QA|Arabia Saudita=SA|Birmania=MM|Rumania=RO|espana=ES|El Salvador=SV|República Checa=CZ
    Nueva Zelandia=NZ|Kazajstán=KZ|Suazilandia=SZ|Santa Lucía=LC|Bielorrusia=BY`,
  de: `Österreich=AT|Oesterreich=AT|osterreich=AT|Weißrussland=BY|weissrussland=BY|die Schweiz=CH
    Elfenbeinküste=CI|Großbritannien=GB|Tuerkei=TR|Tschechische Republik=CZ|Moldawien=MD|BRD=DE
    Kapverden=CV|Osttimor=TL|Sankt Helena=SH|Kirgisien=KG|VAE=AE|Südkorea=KR|Island=IS`,
  pt: `EUA=US|Holanda=NL|Inglaterra=GB|Costa do Marfim=CI|Irã=IR|Irão=IR|Polônia=PL|Polónia=PL
    Quênia=KE|Quénia=KE|Vietnã=VN|Vietname=VN|República Checa=CZ|República Tcheca=CZ|o Brasil=BR
    Gronelândia=GL|Cingapura=SG|Egipto=EG|São Tomé e Príncipe=ST|Coreia do Sul=KR`,
};

for (const language of LANGUAGES) {
  test(`English and native names work in ${language}`, () => {
    assert.deepEqual(misses(`${ENGLISH}\n${NATIVE}`, language), []);
  });

  test(`every place comes first for its own name in ${language}`, () => {
    const own = realPlaces(language).map(({ name, code }) => `${name}=${code}`);
    assert.equal(own.length, 250);
    assert.deepEqual(misses(own.join("|"), language), []);
  });
}

for (const [language, table] of Object.entries(TRANSLATED)) {
  test(`the names that people use in ${language} work there, and typed in full in English`, () => {
    assert.deepEqual([...misses(table, language), ...misses(table, "en")], []);
  });
}

test("a misspelling is offered, marked as near", () => {
  const table = `Phillipines=PH|Columbia=CO|Kazakstan=KZ|Kyrgystan=KG|Lichtenstein=LI|Morroco=MA
    Isreal=IL|Portgual=PT|Brasill=BR|Afganistan=AF|Luxemborg=LU|Venezuala=VE|Switserl=CH`;
  const lost = table.split(/\||\n/).filter((pair) => {
    const [typed = "", code] = pair.split("=");
    return codes(typed)[0] !== code;
  });
  assert.deepEqual(lost, []);
  assert.deepEqual(misses("Portgual=PT|Venezuala=VE", "en", true), []);
});

test("each sample text has its place first", () => {
  const rows = readFileSync("src/games/geo/samples/place-names.csv", "utf8").trim().split(/\r?\n/);
  assert.equal(rows.length, 29);
  for (const row of rows.slice(1)) {
    const [typed = "", code] = row.split(",");
    assert.equal(codes(typed)[0], code, typed);
  }
});

test("a name that two places share, or its beginning, lists both and preselects neither", () => {
  const shared = {
    "CD,CG": ["Congo", "cong", "Kongo", "the Congo"],
    "KP,KR": ["Korea", "kor", "kore", "Corée", "Corea", "Coreia"],
    "VG,VI": ["Virgin Islands", "virgin"],
    "GG,JE": ["Channel Islands"],
  };
  for (const language of LANGUAGES) {
    for (const [both, texts] of Object.entries(shared)) {
      for (const typed of texts) {
        const found = suggest(indexIn(language), typed);
        const firstTwo = found.slice(0, 2).map(({ code }) => code);
        assert.equal(firstTwo.sort().join(), both, `${typed} in ${language}`);
        assert.ok(!found.some(({ preselected }) => preselected), `${typed} in ${language}`);
      }
    }
  }
});

test("a word that many names have preselects none, and one more letter does", () => {
  for (const typed of ["united", "south", "saint", "new", "french", "stan"]) {
    assert.equal(suggest(indexIn("en"), typed)[0]?.preselected, false, typed);
  }
  const table = "united k=GB|south k=KR|new z=NZ|nige=NE|guin=GN|arab=AE|hel=SH|kingdom=GB|holl=NL";
  assert.deepEqual(misses(table, "en"), []);
});

for (const language of LANGUAGES) {
  test(`no beginning of a shown word leads to a piece of an alias in ${language}`, () => {
    const words = realPlaces(language).flatMap(({ name }) => foldedWords(name));
    for (const typed of new Set(words.map((word) => word.slice(0, 3)))) {
      const alias = suggest(indexIn(language), typed)[0]?.alias;
      assert.ok(!alias || codeOf(indexIn(language), typed), `${typed} gave ${alias}`);
    }
  });
}

test("the order is name, alias, prefix, word prefix, substring", () => {
  const place = (name: string, ...aliases: string[]) => ({
    code: name,
    name,
    aliases,
    foreign: [],
  });
  const best = [
    place("Ria"),
    place("Far", "Ria"),
    place("Rialto"),
    place("East Rial"),
    place("Aria"),
  ];
  const found = suggest(indexNames([...best].reverse()), "ria");
  assert.deepEqual(
    found.map(({ code }) => code),
    best.map(({ code }) => code),
  );
  assert.equal(found[1]?.alias, "Ria");
});

test("a name stays first while it is typed out", () => {
  for (const name of ["Trinidad and Tobago", "The Gambia", "Saint Kitts & Nevis", "El Salvador"]) {
    for (let length = 7; length < name.length; length++) {
      assert.equal(codes(name.slice(0, length))[0], codes(name)[0], name.slice(0, length));
    }
  }
});

test("text that is no name suggests nothing", () => {
  for (const typed of ["", "  ", "?!", "qqqqq", "<b>x</b>", "🙂", "z".repeat(80)]) {
    assert.deepEqual(codes(typed), [], typed);
  }
});

test("only a whole name gives a code", () => {
  assert.equal(codeOf(indexIn("en"), "pologne"), "PL");
  assert.equal(codeOf(indexIn("en"), "Netherlands Ant"), undefined);
});

test("folding reaches the letters that decomposition misses, and keeps vowel signs", () => {
  assert.deepEqual(foldedWords("Łı ØÆß"), ["li", "oaess"]);
  assert.notDeepEqual(foldedWords("भारत"), foldedWords("भरत"));
});

test("a name that begins with the text comes before one that does so after its article", () => {
  assert.equal(codes("sa", "de")[0], "SB");
  assert.equal(codes("salv", "de")[0], "SV");
});
