// The help page only, so that a room does not load it.

export default {
  title: "Homework, leagues and teams",
  overDays:
    "A host who chooses “Play over days” keeps a game open for up to 30 days. Homework has all its puzzles at once. A league brings them day by day, and you can catch up on days that you missed.",
  ownPace:
    "Play when you like: speed does not count. You can stop and go on later in the same browser, and the home page leads back to your open rooms.",
  teams:
    "The host can deal the players into 2 to 8 teams. Everybody plays on their own board, and a team scores the average of its players’ points, so a small team can win too.",
  wordLink: "This link always leads to the day’s word, so you can bookmark it or pass it on:",
};
