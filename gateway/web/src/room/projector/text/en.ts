import { plural } from "../../../core/i18n/format";

export default {
  nobodyHere: "Waiting for players",
  addTime: "Add time",
  seconds: (count: number) => `${count} s`,
  solvedOf: (solved: number, players: number) => `${solved} of ${players} solved`,
  tries: (count: number) => plural(count, "# try", "# tries"),
  triesTaken: "Tries it took",
  wrongGuesses: "Wrong guesses",
  wentOut: (count: number) => `Out this round: ${count}`,
  climbed: (count: number) => plural(count, "up # place", "up # places"),
  noLeader: "Nobody has scored yet.",
  nextRound: "Next round",
  space: "Space",
  hostGoesOn: "The host starts the next round.",
  more: (count: number) => `and ${count} more`,
  justSolved: "Just solved",
  podium: "Podium",
  andTheWinner: "And the winner is…",
  awards: {
    title: "Beyond the podium",
    fastest: {
      name: "Fastest solve",
      reason: (count: number) => plural(count, "Solved one in # try", "Solved one in # tries"),
    },
    comeback: {
      name: "Best comeback",
      reason: (count: number) =>
        plural(count, "Solved the next one after a miss", "Solved # in a row after a miss"),
    },
    persistent: {
      name: "Never gave up",
      reason: (count: number) => `${count} guesses and no skip`,
    },
  },
};
