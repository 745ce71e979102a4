export default {
  title: "Daily word",
  language: "Language of the word",
  nextIn: "Next word in",
  hard: "Hard mode",
  hardHint: "Every guess must use the letters found so far.",
  hardApplies: "Once you have guessed, a change waits for your next round.",
  playedElsewhere: "You played this day on another site, which had its own word.",
  review: "How you played",
  loadingReview: "Looking at your guesses…",
  goal: "Find the five-letter word in six tries. Everyone gets the same one, and there is no clock.",
  example:
    "Here the word is PIANO. P is in its place. A and N belong elsewhere. It has no D, and no second A.",
  letters: {
    en: "",
    fr: "In French, accents do not count, and Œ is typed as OE.",
    es: "In Spanish, Ñ is a letter of its own, and accents do not count.",
    de: "In German, Ä, Ö and Ü are letters of their own, and ß is typed as SS.",
    pt: "In Portuguese, accents do not count, and Ç is typed as C.",
  },
  rules: [
    "More rules",
    "A word that the game does not know costs no try.",
    "The word changes at your midnight. Find it day after day to build a streak.",
    "Each language has its own word and its own streak.",
    "Hard mode is under Settings, and the last 30 days wait under Stats.",
  ],
};
