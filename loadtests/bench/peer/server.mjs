// Usage: node server.mjs PORT WORD_LIST
import { readFileSync } from "node:fs";
import { Server } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { WordRoom } from "./room.mjs";

const [port, wordList] = process.argv.slice(2);
const BACKLOG = 4096;

// The default of 8 KB does not hold the state of a room of 200.
Encoder.BUFFER_SIZE = 32 * 1024;
WordRoom.dictionary = new Set(readFileSync(wordList, "utf8").split("\n"));

// The benchmark holds the other end of this pipe, so the server cannot outlive it.
process.stdin.on("end", () => process.exit()).resume();

const server = new Server({
  transport: new WebSocketTransport({ pingInterval: 20_000 }),
  greet: false,
  gracefullyShutdown: false,
});
server.define("word", WordRoom);
await server.listen(Number(port), "127.0.0.1", BACKLOG);
