import { plural } from "../../../core/i18n/format";

export default {
  loadingAnswer: "Loading the answer…",
  shapeHidden: "The shape is hidden",
  lift: {
    hidden: "Show shape",
    rotated: "Cancel rotation",
  },
  playedElsewhere:
    "You played this day in the old version or on another site, with another answer.",
  nextIn: "Next country in",
  nextPractice: "Next country",
  practice: {
    choose: "What to practise",
    again: (count: number) => `My misses again (${count})`,
    againHint: "Each comes back with its clue until you find it.",
    noMisses: "You have found all your misses.",
    start: "Start",
    giveUp: "Give up",
  },
  bonus: {
    flag: "Flag bonus",
    capital: "Capital bonus",
  },
  questions: {
    flag: "Which is its flag?",
    capital: "Which is its capital?",
  },
  withoutSight: "If you cannot see the flags, have their places described.",
  skipBonus: "Skip this round",
  flagNumber: (number: number) => `Flag ${number}`,
  oneAttempt: "You have one attempt.",
  checkingPick: "Checking your pick…",
  outcomes: {
    star: "Right! You earn a star.",
    check: "Right!",
    close: "Not that one.",
  },
  marks: {
    check: "right answer",
    close: "your pick",
  },
  nextBonus: (name: string) => `Next: ${name}`,
  done: "Done",
  noBonus: "This place has no bonus round.",
  harder: {
    hide: "Hide shape",
    rotate: "Rotate shape",
  },
  harderHints: {
    hide: "Only distances and arrows",
    rotate: "North is no longer up",
  },
  harderApplies: "Once you have guessed, these two wait for your next round.",
  goal: "Name the country or territory from its outline. You have six guesses, and every miss points the way.",
  examples: [
    "Far off. The arrow says to look much further south.",
    "Warmer: more squares are full. Now go west.",
    "Five full squares. Found in three!",
  ],
  rules: (step: string) => [
    "More rules",
    "Distances run from centre to centre, so even a neighbour can be far away.",
    `Every ${step} costs one percent. A full square is 20%, a half-full one 10%.`,
    "Unknown and repeated names cost no guess.",
    "The daily country changes at your midnight. Find it day after day to build a streak, then earn stars for its flag and capital.",
    "Practice never runs out, and the last 30 days wait under Stats.",
  ],
  tips: [
    "Tips",
    "Ruler-straight borders hint at desert; ragged edges at a coast.",
    "Every outline fills the frame, so size tells you nothing.",
    "Trust the distance more than the arrow, which has only eight directions.",
    "Lost at sea? Guess from two sides and see where the arrows cross.",
  ],
  figures: {
    bestDistance: "Average best distance",
    stars: (count: number) => plural(count, "Bonus star", "Bonus stars"),
  },
};
