import { plural } from "../../../core/i18n/format";

export default {
  word: "Today’s word",
  more: "Timed solo game",
  done: "done",
  streak: (days: number) => plural(days, "streak of # day", "streak of # days"),
  help: "One five-letter word a day in each of five languages, the same for everyone, and a new one at your midnight. There is no clock. Find it day after day to build a streak.",
};
