// What the server fixes for both games, and so does not send.

export const TRIES = 6;
