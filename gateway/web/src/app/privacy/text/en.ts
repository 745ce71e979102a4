export default {
  intro: (site: string) =>
    `${site} has no accounts, cookies, adverts or trackers, and its pages load nothing from other sites.`,
  server: "On this site’s server",
  rooms:
    "A room holds the names typed into it, its guesses and scores with their times, and the host’s own list and hints. It keeps its last 10 games whole, and the names and scores of its last 100, also of people who have left. A timed solo game is a room too, also against computer players.",
  readers:
    "The people in a room can see its names and results, and so can whoever runs this site. Anybody with the code can join, unless the room is locked. A challenge copies names and results into a new room.",
  dailies:
    "Guesses in the daily puzzles and in practice are sent to be judged, and are not stored on the server.",
  howLong: "For how long",
  live: (idle: string) => `A room is deleted ${idle} after it was last used.`,
  open: (longest: string, week: string, whenIdle: string) =>
    `A room that is played over days, such as homework or a challenge, is open for up to ${longest}. It is deleted ${week} after its closing date, or ${whenIdle} after it was last used if that is later.`,
  copies:
    "A deleted room can remain for longer in backups, and in the database’s journal until that is next rewritten.",
  browser: "In your browser",
  saves:
    "The name that you last used, the keys to your rooms, your settings, your daily and practice games, and lists that you have typed or saved. They stay until you clear this site’s data in your browser.",
  passphrase: "If you host, this site’s passphrase is kept there too.",
  address: "Your IP address and the logs",
  limits:
    "The server holds your IP address in memory, to count connections and requests. It is never stored with a room or a name.",
  logs: "The game’s logs have room codes, player numbers, kinds of action and their times, but no names or guesses. They name an IP address only to report a proxy that the server does not know.",
  operator:
    "Whoever runs this site decides how long logs and backups are kept, and their web server may log IP addresses. Ask them about that, or to have a room deleted.",
};
