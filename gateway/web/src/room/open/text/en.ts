import { number, plural } from "../../../core/i18n/format";

export default {
  setup: {
    kind: "Play it as",
    homework: "All puzzles at once. People come when they like, stop and go on.",
    league: "New puzzles every day, and one table. Missed days can be caught up.",
    shortLeague: (last: number, days: number) =>
      last === 1
        ? "New puzzles only on day 1. The rest of the time is for catching up."
        : `New puzzles on days 1 to ${last} of ${days}. The rest of the time is for catching up.`,
    until: "Open until",
    fromStart: (days: number) =>
      `${plural(days, "# day", "# days")}. It closes at the time of day at which you open it.`,
    playingHost: "A host who plays gets the report and the CSV only at the end.",
    lead: "I won’t play",
  },
  dayOf: (day: number, days: number) => `Day ${day} of ${days}`,
  toPlay: (count: number) => `${number(count)} to play`,
  upToDate: "You are up to date",
  allDone: "You have done them all",
  out: "You are out",
  nextOpens: (count: number, date: string) =>
    count === 1 ? `The next puzzle opens ${date}.` : `The next puzzles open ${date}.`,
  finalLater: "The final results will be here when it closes.",
  comeBack: "You can stop now and go on later in this browser. The home page leads back here.",
  yours: "Your puzzles",
  answersLater: "The answers come when it closes.",
  table: "Standings",
  nobody: "Nobody has joined yet. Share the link: people can come at any time.",
  doneOf: (done: number, count: number) => `${number(done)} of ${number(count)} done`,
  notStarted: "Not started",
  counts: {
    done: (count: number) => `${number(count)} done`,
    upToDate: (count: number) => `${number(count)} up to date`,
    started: (count: number) => `${number(count)} under way`,
    notStarted: (count: number) => `${number(count)} not started`,
  },
  share: "Share standings",
  marks: "Marks so far",
  home: {
    title: "Your open rooms",
    next: (date: string) => `Next: ${date}`,
    done: "Done",
    running: "Under way",
    join: "Join now",
    waiting: "Not open yet",
    ended: "Ended",
    room: (code: string) => `Room ${code}`,
    expired: (date: string) => `Expired ${date}`,
    gone: "No longer available",
  },
};
