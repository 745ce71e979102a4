export default {
  onItsWay: "That word is already on its way",
  latinOnly: "Words use the letters A to Z",
  known: "Known so far.",
  placed: (letter: string, position: number) => `Letter ${position} is ${letter}.`,
  misplaced: (letter: string, count: number, positions: string) =>
    `${letter} is in the word${count > 1 ? ` at least ${count} times` : ""}, but not at ${positions}.`,
  absent: (letters: string) => `Not in the word: ${letters}.`,
  board: "Your guesses",
  keyboard: "Keyboard",
  enter: "Enter",
  backspace: "Backspace",
  possibleHint: "Beside each guess: the answers still possible before and after it.",
  possible: (before: number, after: number) => `Possible answers: ${before} before, ${after} after`,
};
