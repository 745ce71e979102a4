export default {
  title: "Computer players",
  hint: "They see the same clues as you after each guess, and never the answer.",
  levels: { easy: "Easy", medium: "Medium", hard: "Hard" },
  add: (level: string) => `Add a computer player: ${level}`,
  remove: (name: string) => `Remove ${name}`,
  added: "Computer player added",
  removed: "Computer player removed",
};
