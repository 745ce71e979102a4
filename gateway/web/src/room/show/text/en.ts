import { plural } from "../../../core/i18n/format";

export default {
  advanceHint: "The next round waits until you start it.",
  ranksHint: "Only you see the places below the fifth.",
  reactions: "Reactions",
  reactionsHint: "Those who watch or are out can send six emoji.",
  emoji: ["Applause", "On fire", "Wow", "Thinking", "You can do it", "Party"],
  addTime: (seconds: number) => `Add ${seconds} seconds`,
  timeAdded: (count: number) => plural(count, "# second added", "# seconds added"),
  next: "Next round",
  tooFewRounds: (left: number, players: number, rounds: number) =>
    `Up to ${left} of the ${players} players will still be in at the end. It takes ${rounds} rounds to leave one.`,
  playRounds: (rounds: number) => `Play ${rounds} rounds`,
  youAreOut: "You are out!",
  outdone: "Others needed fewer tries, or were quicker.",
  youAreThrough: "You are through!",
  survived: (count: number) =>
    count
      ? plural(count, "You survived # round.", "You survived # rounds.")
      : "Stay to cheer the others on.",
  nobodyOut: "Nobody goes out",
  outNames: (names: string) => `Out: ${names}`,
  outCount: (count: number) => plural(count, "# goes out", "# go out"),
  answer: "The answer",
  solved: (solved: number, players: number) => `${solved} of ${players} solved it`,
  playsNext: "This game has begun. You play in the next one.",
  letters: (count: number) => `${count} letters`,
};
