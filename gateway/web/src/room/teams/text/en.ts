import { plural } from "../../../core/i18n/format";

export default {
  title: "Teams",
  names: ["Stars", "Drops", "Hearts", "Trees", "Moons", "Bolts", "Gems", "Clouds"],
  off: "Off",
  average: "average",
  points: (mean: string) => `${mean} avg`,
  count: (count: number) => `${count} teams`,
  rule: "A team scores the average of its players’ points. Whoever did not play counts as 0.",
  notStarted: (count: number) =>
    plural(
      count,
      "# player has not started, and counts as 0 in their team’s average.",
      "# players have not started, and count as 0 in their teams’ averages.",
    ),
  yours: "Your team",
  empty: "Nobody yet",
  shuffle: "Shuffle teams",
  move: (name: string) => `Move ${name} to another team`,
  wins: (team: string) => `The ${team} win!`,
  youWin: "Your team wins!",
  lastIn: (name: string) => `${name} wins the Knockout.`,
  tie: (count: number) => `${count} teams share first place`,
};
