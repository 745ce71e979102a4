import { plural } from "../../../core/i18n/format";
import type en from "./en";

export default {
  loadingAnswer: "Lösung wird geladen…",
  shapeHidden: "Der Umriss ist verborgen",
  lift: {
    hidden: "Umriss zeigen",
    rotated: "Zurückdrehen",
  },
  playedElsewhere:
    "Diesen Tag hast du in der alten Version oder anderswo gespielt, mit anderer Lösung.",
  nextIn: "Nächstes Land in",
  nextPractice: "Nächstes Land",
  practice: {
    choose: "Was du übst",
    again: (count) => `Meine Fehler wiederholen (${count})`,
    againHint: "Jedes Rätsel kommt wieder, bis du es löst.",
    noMisses: "Du hast alle Fehler aufgeholt.",
    start: "Starten",
    giveUp: "Aufgeben",
  },
  bonus: {
    flag: "Flagge",
    capital: "Hauptstadt",
  },
  questions: {
    flag: "Welche Flagge gehört dazu?",
    capital: "Wie heißt die Hauptstadt?",
  },
  withoutSight: "Wenn du die Flaggen nicht siehst, lass dir ihre Länder beschreiben.",
  skipBonus: "Runde auslassen",
  flagNumber: (number) => `Flagge ${number}`,
  oneAttempt: "Du hast einen Versuch.",
  checkingPick: "Deine Wahl wird geprüft…",
  outcomes: {
    star: "Richtig! Ein Stern für dich.",
    check: "Richtig!",
    close: "Leider falsch.",
  },
  marks: {
    check: "richtige Antwort",
    close: "deine Wahl",
  },
  nextBonus: (name) => `Weiter: ${name}`,
  done: "Fertig",
  noBonus: "Hierzu gibt es keine Bonusrunde.",
  harder: {
    hide: "Umriss verbergen",
    rotate: "Umriss drehen",
  },
  harderHints: {
    hide: "Nur Entfernungen und Pfeile",
    rotate: "Norden ist nicht mehr oben",
  },
  harderApplies: "Nach dem ersten Versuch gelten beide erst ab der nächsten Runde.",
  goal: "Erkenne das Land oder Gebiet an seinem Umriss. Du hast sechs Versuche, und jeder Fehlversuch weist den Weg.",
  examples: [
    "Weit daneben. Der Pfeil schickt dich viel weiter nach Süden.",
    "Wärmer: Mehr Kästchen sind voll. Jetzt nach Westen.",
    "Fünf volle Kästchen. Beim dritten Versuch!",
  ],
  rules: (step) => [
    "Weitere Regeln",
    "Gemessen wird von Mitte zu Mitte. Auch ein Nachbar kann also weit weg sein.",
    `Je ${step} kosten ein Prozent. Ein volles Kästchen steht für 20 %, ein halbes für 10 %.`,
    "Unbekannte und wiederholte Namen kosten keinen Versuch.",
    "Das Land des Tages wechselt um Mitternacht deiner Zeit. Finde es Tag für Tag für eine Serie und hol dir Sterne für Flagge und Hauptstadt.",
    "Das Training endet nie, und die letzten 30 Tage stehen in der Statistik.",
  ],
  tips: [
    "Tipps",
    "Schnurgerade Grenzen deuten auf Wüste, zerfranste auf Küste.",
    "Jeder Umriss füllt den Rahmen. Die Größe verrät also nichts.",
    "Trau der Entfernung mehr als dem Pfeil, der nur acht Richtungen kennt.",
    "Auf See verirrt? Rate von zwei Seiten und schau, wo sich die Pfeile kreuzen.",
  ],
  figures: {
    bestDistance: "Beste Entfernung im Schnitt",
    stars: (count) => plural(count, "Bonusstern", "Bonussterne"),
  },
} satisfies typeof en;
