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
  ahead: (name: string, points: string) => `You beat ${name} by ${points}!`,
  behind: (name: string, points: string) => `${name} stays ahead of you by ${points}.`,
  level: (name: string) => `You have as many points as ${name}.`,
  toGo: (name: string, points: string) => `Another ${points} to beat ${name}.`,
  beatenBy: (count: number): string =>
    count
      ? plural(count, "# player has beaten your score.", "# players have beaten your score.")
      : "Nobody has beaten your score.",
};
