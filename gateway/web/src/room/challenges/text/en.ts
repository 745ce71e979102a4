import { plural } from "../../../core/i18n/format";

export default {
  askName: "Your friend will see who challenges them.",
  getLink: "Get the link",
  forFriend: "Whoever opens this link plays the same puzzles, at any time.",
  withOthers:
    "Whoever opens this link plays the same puzzles, at any time, against the scores of everybody who played here.",
  forAbsent:
    "Those who were away play the same puzzles at this link. The class’s marks are there already, so everybody ends up in one table and one CSV, scored as a Marathon.",
  open: "See who has played",
  openMarks: "Open the table",
  findIt: "The home page lists it too. You keep your seat in this room.",
  missed:
    "This game has ended, and the room is locked. If you missed it, ask the host for the link for those who were away.",
  nameInTable:
    "That name has already played and is in the table. If it is you, ask the host for a pass: a code that hands you the seat. If not, pick another name.",
  catchUp:
    "Were you away? Play the same puzzles as your class, and your marks join the same table.",
  played: (name: string) => `You have already played, as ${name}`,
  inTable:
    "Your score is in the table, so there is no need to join again. To see it here, ask the host for a pass.",
  stands: "Your game ended there, and your score stands.",
  back: "Challenge back",
  backHow: (button: string) => `Play a game of your own, then press “${button}”.`,
  ahead: (name: string, points: string) => `You beat ${name} by ${points}!`,
  behind: (name: string, points: string) => `${name} stays ahead of you by ${points}.`,
  level: (name: string) => `You have as many points as ${name}.`,
  toGo: (name: string, points: string) => `Another ${points} to beat ${name}.`,
  beatenBy: (count: number): string =>
    count
      ? plural(count, "# player has beaten your score.", "# players have beaten your score.")
      : "Nobody has beaten your score.",
};
