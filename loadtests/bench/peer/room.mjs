// Marathon as one would write it on Colyseus: all in memory, with the leaderboard as schema state.
import { Room } from "@colyseus/core";
import { $refId, schema } from "@colyseus/schema";

const TRIES = 6;

const Row = schema(
  {
    // First, and changed first, so that the generator finds it in a patch without a decoder.
    guesses: "uint16",
    player: "string",
    name: "string",
    connected: "boolean",
    playing: "boolean",
    points: "uint16",
    solved: "uint8",
    round: "uint8",
    done: "boolean",
    latest: "string",
    key: ["number"],
  },
  "Row",
);
const State = schema({ phase: "string", rows: { map: Row } }, "State");

function coloursOf(guess, answer) {
  const spare = [...answer].filter((letter, at) => letter !== guess[at]);
  const colour = (letter, at) => {
    if (letter === answer[at]) return "g";
    const found = spare.indexOf(letter);
    if (found < 0) return "-";
    spare.splice(found, 1);
    return "y";
  };
  return [...guess].map(colour).join("");
}

export class WordRoom extends Room {
  static dictionary;
  maxClients = 200;
  state = new State({ phase: "lobby" });
  solves = 0;

  onCreate({ answers }) {
    this.answers = answers;
    this.onMessage("start", (client) => {
      if (client !== this.clients[0]) return;
      this.state.phase = "playing";
      this.broadcast("playing");
    });
    this.onMessage("guess", (client, command) => {
      const code = this.refusal(client, command);
      if (code) client.send("error", { id: command.id, code });
      else client.send("ok", { id: command.id, ...this.guess(client, command.text.toLowerCase()) });
    });
  }

  onJoin(client, { name }) {
    const player = client.sessionId;
    const row = new Row({ guesses: 0, player, name, connected: true, playing: true });
    row.assign({ points: 0, solved: 0, round: 0, done: false });
    row.key.push(0, 0, 0, 0);
    this.state.rows.set(player, row);
    client.userData = { player, round: 0, open: true, tries: [], previous: null, history: [] };
    client.send("seat", row[$refId]);
  }

  onLeave(client) {
    this.state.rows.get(client.sessionId).connected = false;
  }

  refusal({ userData: me }, { round, text }) {
    if (this.state.phase !== "playing") return "wrong_phase";
    if (!me.open || round !== me.round) return "stale_round";
    if (typeof text !== "string" || text.length !== 5) return "wrong_length";
    return WordRoom.dictionary.has(text.toLowerCase()) ? null : "not_a_word";
  }

  guess({ userData: me }, text) {
    const row = this.state.rows.get(me.player);
    const answer = this.answers[me.round];
    const tried = { text, colours: coloursOf(text, answer) };
    row.guesses += 1;
    row.key[2] = row.guesses;
    row.latest = tried.colours;
    me.tries.push(tried);

    const solved = text === answer;
    if (solved) {
      row.points += TRIES + 1 - me.tries.length;
      row.solved += 1;
      row.key[0] = -row.points;
      row.key[1] = -row.solved;
      row.key[3] = ++this.solves;
    }
    if (solved || me.tries.length === TRIES) {
      me.history.push({ outcome: solved ? "solved" : "missed", guesses: me.tries.length, answer });
      me.previous = { round: me.round, tries: me.tries };
      me.tries = [];
      row.round = ++me.round;
      me.open = me.round < this.answers.length;
      row.done = !me.open;
    }
    return { try: tried, me };
  }
}
