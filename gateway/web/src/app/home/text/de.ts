import type en from "./en";

export default {
  title: "Hausaufgaben, Ligen und Teams",
  overDays:
    "Wählt der Host „Über mehrere Tage“, bleibt ein Spiel bis zu 30 Tage offen. Eine Hausaufgabe hat alle Rätsel auf einmal. Eine Liga bringt sie Tag für Tag, und verpasste Tage kannst du nachholen.",
  ownPace:
    "Spiele, wann du willst: Tempo zählt nicht. Du kannst später im selben Browser weitermachen, und die Startseite führt zu deinen offenen Räumen.",
  teams:
    "Der Host kann alle auf 2 bis 8 Teams verteilen. Alle spielen auf dem eigenen Brett, und für ein Team zählt der Schnitt der Punkte seiner Mitglieder. So kann auch ein kleines Team gewinnen.",
  wordLink: "Dieser Link führt immer zum Wort des Tages. Du kannst ihn speichern oder weitergeben:",
} satisfies typeof en;
