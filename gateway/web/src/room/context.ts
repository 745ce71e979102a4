import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { CommandBody, Connection } from "../core/connection/connection";
import type { Ranked, RoomState } from "../core/connection/state";
import type { Seat } from "../core/seat/seats";

export interface InRoom extends RoomState {
  connection: Connection;
  seat: Seat;
  ranked: Ranked[];
  isHost: boolean;
  playing: boolean;
  /** A solo room that no other person has joined. It may have computer players. */
  alone: boolean;
  /** A solo room that shows its settings, where it would otherwise start by itself. */
  choosing: boolean;
  setChoosing(on: boolean): void;
  /** A class may be looking at this screen. */
  projector: boolean;
  /** The pages show this member the answers of no earlier game: its list may be played again. */
  firstMatch: number;
  /** Sends a command and shows its refusal, if any. Resolves to whether it was taken. */
  act(command: CommandBody): Promise<boolean>;
  setProjecting(on: boolean): void;
  /** The clue last sent, and its puzzle. A player gets none once their own board is closed. */
  lastClue?: Pick<RoomState["me"], "round" | "clue" | "shape" | "letters" | "hint"> & {
    match: number;
  };
  /** On the projector, between games: shows the slides of the room as it was at a past game. */
  goThrough?(game: RoomState["room"]): void;
}

export const RoomContext = createContext(null as unknown as InRoom);
export const useRoom = () => useContext(RoomContext);

export const isRunning = ({ phase }: RoomState["room"]) =>
  phase !== "lobby" && phase !== "finished";
