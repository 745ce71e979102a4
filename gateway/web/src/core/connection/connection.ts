// One seat's link to its room: it reconnects, and sends each command until it has an outcome.

import { Refused } from "../api";
import type { ClientFrame, Command, Ok, Reaction, ServerFrame } from "../protocol/messages";
import { randomId } from "../random";
import { createStore } from "../store";
import { fillInResults, type LeanRows, meAfter, wholeRows } from "./lean";
import { fromState, type RoomState, withUpdate } from "./state";

type WithoutId<Each> = Each extends Command ? Omit<Each, "id" | "match"> : never;
export type CommandBody = WithoutId<Command>;

/** `blocked`: requests get through but sockets do not. A number is a close code that is final. */
export type Status = "connecting" | "live" | "blocked" | number;

export type Socket = Pick<WebSocket, "send" | "close" | "onopen" | "onmessage" | "onclose">;

/** The outside world, so that tests can stand in for it. */
export interface Network {
  open(): Socket;
  /** Whether the server answers an ordinary request. */
  reachable(): Promise<boolean>;
  now(): number;
  /** Returns the function that cancels it. */
  after(milliseconds: number, action: () => void): () => void;
}

const TOO_LARGE = 1009;
const IDLE_MS = 15_000;
// Shorter than the 5 s after which the players of a frozen gateway count as away.
const IDLE_IN_PLAY_MS = 3000;
// For this long after the last news, a game may start from the lobby or the results at any moment.
const GAME_LIKELY_MS = 600_000;
const REPLY_MS = 700;
const SLOW_REPLY_MS = 2500;
const PONG_MS = 600;
const FIRST_SPARE_MS = 200;
const SPARE_GROWTH = 1.3;
const DEAD_MS = 8000;
const FIRST_PAUSE_MS = 300;
const LONGEST_PAUSE_MS = 2000;

interface Unanswered {
  text: string;
  sentAt: number;
  resolve(reply: Ok): void;
  reject(refusal: Refused): void;
}

export class Connection {
  readonly state = createStore<RoomState | null>(null);
  readonly status = createStore<Status>("connecting");
  /** When the oldest command that has no outcome yet was given, on this device's clock. */
  readonly waitingSince = createStore<number | null>(null);
  /** The latest one. Reactions are no part of the state. */
  readonly reaction = createStore<Reaction | null>(null);

  private readonly client = randomId();
  private readonly outbox = new Map<string, Unanswered>();
  private socket?: Socket;
  private spare?: Socket;
  private cancelTimer = () => {};
  private attempt = 0;
  private failures = 0;
  private unopened = 0;
  private clockOffset = 0;
  private newsAt = 0;
  /** When the hello or ping was sent that is still to be answered with the time. */
  private askedAt?: number;

  constructor(
    private readonly token: string,
    private readonly network: Network,
  ) {
    this.connect();
  }

  /** The server's time. */
  now = () => this.network.now() + this.clockOffset;

  /** Resolves once the command is stored, however many connections that takes. */
  send = (command: CommandBody) =>
    new Promise<Ok>((resolve, reject) => {
      const id = randomId();
      const text = JSON.stringify({ ...command, id, match: this.state.get()?.room.match });
      this.outbox.set(id, { text, sentAt: this.network.now(), resolve, reject });
      this.noteOldest();
      if (this.status.get() !== "live") return;
      this.socket?.send(text);
      if (this.outbox.size === 1) this.expectSomething();
    });

  /** The device woke or found a network: check the link now, not at the next timer. */
  wake = () => {
    const status = this.status.get();
    if (status === "live") this.ping();
    else if (typeof status !== "number" && !this.socket) this.connect();
  };

  close(code = 1000) {
    this.hangUp();
    this.status.set(code);
  }

  private schedule(milliseconds: number, action: () => void) {
    this.cancelTimer();
    this.cancelTimer = this.network.after(milliseconds, action);
  }

  private connect() {
    this.use(this.network.open());
  }

  private use(socket: Socket) {
    this.socket = socket;
    socket.onopen = () => this.greet();
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = (event) => this.dropped(event.code);
    this.schedule(DEAD_MS, () => this.dropped());
  }

  private greet() {
    this.unopened = 0;
    // Until this page has had the seat, it is still the newest tab, which may take it.
    const fresh = !this.state.get();
    const { token, client } = this;
    this.ask({ type: "hello", token, client, attempt: this.attempt++, fresh, lean: true });
  }

  /**
   * A silent socket may be on a frozen gateway or on a slow network, so it is kept until another
   * has opened. A frozen gateway also takes new connections, so each is given only a moment.
   */
  private trySpare(patience: number, deadAt: number) {
    this.closeSpare();
    if (this.network.now() >= deadAt) return this.dropped();
    const spare = this.network.open();
    this.spare = spare;
    spare.onopen = () => {
      this.spare = undefined;
      this.hangUp();
      this.status.set("connecting");
      this.use(spare);
      this.greet();
    };
    this.schedule(patience, () => this.trySpare(patience * SPARE_GROWTH, deadAt));
  }

  private closeSpare() {
    if (!this.spare) return;
    this.spare.onopen = null;
    this.spare.close();
    this.spare = undefined;
  }

  private hangUp() {
    this.cancelTimer();
    this.closeSpare();
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = this.askedAt = undefined;
  }

  private dropped(code = 0) {
    if (code >= 4400 && code < 4500) return this.close(code);
    const opened = this.askedAt !== undefined || this.status.get() === "live";
    this.hangUp();
    if (code === TOO_LARGE) this.refuseLongest();
    if (opened) this.status.set("connecting");
    else void this.diagnose();
    const pause = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** this.failures++);
    this.schedule(pause * (0.25 + 0.75 * Math.random()), () => this.connect());
  }

  /** One failed socket is not enough: the server may have only just restarted. */
  private async diagnose() {
    const reachable = await this.network.reachable();
    const status = this.status.get();
    if (status === "live" || typeof status === "number") return;
    this.unopened = reachable ? this.unopened + 1 : 0;
    this.status.set(this.unopened >= 2 ? "blocked" : "connecting");
  }

  private refuseLongest() {
    const bytes = ({ text }: Unanswered) => new TextEncoder().encode(text).length;
    const [longest] = [...this.outbox].sort(([, a], [, b]) => bytes(b) - bytes(a));
    if (longest) this.settle(longest[0])?.reject(new Refused("too_large"));
  }

  private ask(frame: ClientFrame) {
    this.askedAt = this.network.now();
    this.socket?.send(JSON.stringify(frame));
    this.schedule(DEAD_MS, () => this.dropped());
  }

  private ping() {
    if (this.askedAt !== undefined) return;
    this.ask({ type: "ping" });
    const deadAt = this.network.now() + DEAD_MS;
    this.schedule(PONG_MS, () => this.trySpare(FIRST_SPARE_MS, deadAt));
  }

  /** Silence leads to a ping, and silence after a ping to a new connection. */
  private expectSomething(replyMs = REPLY_MS) {
    if (this.askedAt !== undefined) return;
    const room = this.state.get()?.room;
    const inPlay = room && room.phase !== "lobby" && room.phase !== "finished";
    const gameLikely = this.network.now() - this.newsAt < GAME_LIKELY_MS;
    const idleMs = (inPlay || gameLikely) && !room?.settings?.days ? IDLE_IN_PLAY_MS : IDLE_MS;
    this.schedule(this.outbox.size ? replyMs : idleMs, () => this.ping());
  }

  /** The server read its clock between question and answer. An offset that fits this is kept. */
  private setClock(serverTime: number) {
    const least = serverTime - this.network.now();
    const most = serverTime - (this.askedAt ?? this.network.now());
    if (this.clockOffset < least || this.clockOffset > most) this.clockOffset = (least + most) / 2;
    this.askedAt = undefined;
  }

  private settle(id: string | null) {
    const waiting = this.outbox.get(id ?? "");
    this.outbox.delete(id ?? "");
    if (waiting) this.failures = 0;
    this.noteOldest();
    return waiting;
  }

  private noteOldest() {
    const [oldest] = this.outbox.values();
    this.waitingSince.set(oldest?.sentAt ?? null);
  }

  private seated(serverTime: number) {
    this.setClock(serverTime);
    this.status.set("live");
    // A command that keeps meeting `unavailable` must keep backing off.
    if (!this.outbox.size) this.failures = 0;
    this.ping();
    for (const { text } of this.outbox.values()) this.socket?.send(text);
  }

  private receive(received: ServerFrame | LeanRows) {
    const known = this.state.get();
    const frame: ServerFrame = Array.isArray(received)
      ? { type: "update", rows: known ? wholeRows(known.rows, received) : [] }
      : received;
    if ("room" in frame && frame.room) fillInResults(frame.room, known?.room);
    if (frame.type !== "pong") this.newsAt = this.network.now();
    this.closeSpare();
    if (this.askedAt !== undefined) this.schedule(DEAD_MS, () => this.dropped());
    switch (frame.type) {
      case "state":
        if (this.status.get() !== "live") this.seated(frame.now);
        this.state.set(fromState(frame));
        break;
      case "update":
        if (known) this.state.set(withUpdate(known, frame));
        break;
      case "ok":
        frame.me = known ? meAfter(known.me, frame) : undefined;
        if (known && frame.me) this.state.set(withUpdate(known, { me: frame.me }));
        this.settle(frame.id)?.resolve(frame);
        break;
      case "error":
        // These two are no outcome: the server closes the socket, and the command goes again.
        if (frame.code === "unavailable" || frame.code === "rate_limited") break;
        this.settle(frame.id)?.reject(new Refused(frame.code, frame.details));
        break;
      case "reaction":
        this.reaction.set(frame);
        break;
      case "pong":
        this.setClock(frame.now);
    }
    // A gateway that answers a ping before a command is busy, and more pings would add to that.
    this.expectSomething(frame.type === "pong" ? SLOW_REPLY_MS : REPLY_MS);
  }
}
