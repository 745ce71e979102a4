/** In the order of their numbers in the protocol. */
export const EMOJI = ["👏", "🔥", "🤯", "🤔", "💪", "🎉"];
