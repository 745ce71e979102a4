/** Five squares of 20% each: `g` is a full one, `y` half or more, `-` empty. */
export function squares(proximity: number): string {
  const half = proximity % 20 >= 10 ? "y" : "";
  return ("g".repeat(Math.floor(proximity / 20)) + half).padEnd(5, "-");
}
