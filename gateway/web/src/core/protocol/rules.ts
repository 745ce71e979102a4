// What the server fixes for both games, and so does not send.

export const TRIES = 6;
/** For which a game can stay open. */
export const MOST_DAYS = 30;
