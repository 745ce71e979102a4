const SQUARES: Record<string, string> = { g: "🟩", y: "🟨", "-": "⬜" };
const CONTRAST_SQUARES: Record<string, string> = { g: "🟦", y: "🟧", "-": "⬜" };

/** A row of colours, such as `gy-`, for a share text. */
export const emojiSquares = (colours: string, highContrast: boolean) =>
  colours.replace(/./g, (colour) => (highContrast ? CONTRAST_SQUARES : SQUARES)[colour] ?? "");

export interface ShareFacts {
  /** Such as "Worldle #1751". */
  heading: string;
  address: string;
  highContrast: boolean;
}
