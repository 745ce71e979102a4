// How long a Knockout takes, if somebody solves each round and nobody is level at the cut.

/** How many of that many players are still in after that many rounds. */
export const leftAfter = (players: number, rounds: number): number =>
  rounds && players > 1 ? leftAfter(players - Math.ceil(players / 4), rounds - 1) : players;

export const roundsToOne = (players: number): number =>
  players > 1 ? 1 + roundsToOne(leftAfter(players, 1)) : 0;
