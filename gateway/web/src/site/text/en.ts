// The home page, help and credits.

export default {
  slogan: "Six tries. One winner.",
  pitch: "Guessing games for friends and classes. No account.",
  art: { guess: "tired", colours: "gyyg-", answer: "tries" },
  wordPitch: "Everyone gets the same words. Who cracks them first?",
  geoPitch: "Name the country from its outline, led by distances and arrows.",
  hostRoom: "Host a room",
  hostGeo: "Host a geography room",
  solo: "Play solo",
  soloOptions: "Solo options",
  raceBots: "Race 3 bots",
  daily: "Today’s country",
  practice: "Practice",
  code: "Room code or link",
  join: "Join",
  backTo: (code: string) => `Back to room ${code}`,
  backToSolo: "Back to your solo game",
  yourName: "Your name",
  host: "Host",
  player: "Player",
  playToo: "I’m playing too",
  playTooHint: "Turn this off to run the game for a class.",
  create: "Create room",
  goHome: "Home page",
  notFound: "Page not found",
  notFoundAdvice: "Check the address, or type a room’s code.",
  open: {
    kinds: { homework: "Homework", league: "League", challenge: "Challenge", catchUp: "Catch-up" },
    until: (date: string) => `Open until ${date}`,
    live: "Live",
    closes: "Open until",
  },
  modes: {
    marathon: {
      name: "Marathon",
      rule: "Fewer tries, more points: 6 for the first try, 1 for the sixth.",
      ties: "Ties: more solved, fewer guesses, earlier last solve.",
    },
    race: {
      name: "Race",
      rule: "A point for each one you solve. Speed settles the rest.",
      ties: "Ties: earlier last solve, fewer guesses.",
    },
    survival: {
      name: "Survival",
      rule: "A point for each one you solve. One miss and you are out.",
      ties: "Ties: fewer guesses, earlier last solve.",
    },
    blitz: {
      name: "Blitz",
      rule: "Short rounds, all together. Up to 6 points, and 3, 2, 1 extra for the fastest.",
      ties: "Ties: more rounds won, less time, fewer guesses.",
    },
    knockout: {
      name: "Knockout",
      rule: "All together. After each round the last quarter go out, until one is left.",
      ties: "Going out later ranks higher. Within a round: solved, fewer guesses, earlier solve.",
    },
  },
  help: {
    title: "How to play",
    words:
      "Find the hidden word in six tries. After each guess the tiles change colour and shape. A word that the game does not know costs nothing.",
    exampleGuess: "stork",
    example:
      "Here the word is SUGAR. A green leaf is in its place, a yellow disc belongs elsewhere, a small grey tile is not needed. A letter typed twice lights up twice only if the word has two.",
    letters:
      "Words can be English, Spanish, French, German or Portuguese. Accents do not count, but Ñ is a letter in Spanish, and so are Ä, Ö and Ü in German. Type ß as SS and Œ as OE.",
    hard: "In hard mode every guess must keep the green letters in their places and use the yellow ones.",
    places:
      "In a geography room you name a country from its outline, its flag or its capital, in six tries. Each guess tells you how far away the answer is, and which way.",
    daily:
      "One country a day, the same for everyone, and a new one at your midnight. You see its outline and have six guesses. Each miss shows the distance, the direction and how close you are.",
    roomsTitle: "Playing together",
    rooms:
      "The host shares a link or a code, picks a mode and starts. All get the same puzzles in the same order. You can join late, or reload, and keep your progress. A skip counts as a miss.",
    secrets:
      "Rivals see only your colours until the game ends. The answers stay on the server until you are done with them.",
    level: "If nothing parts two players, they have the same place.",
  },
  credits: {
    title: "Credits",
    about:
      "Six Tries is free software under the MIT licence. It is not affiliated with Wordle, The New York Times, Worldle or any other game that it resembles.",
    words: "Words and meanings",
    wordsByModel:
      "A language model chose the answers and wrote many of the meanings. No native speaker has read them.",
    places: "Maps, names and flags",
    pages: "Fonts and code",
    licences: "Licences of the fonts and code",
  },
};
