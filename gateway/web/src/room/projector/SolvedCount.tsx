import { projectorText } from "./text";

export function SolvedCount({ solved, players }: { solved: number; players: number }) {
  return (
    <h3 class="solved-count" style={{ "--share": solved / (players || 1) }}>
      {projectorText().solvedOf(solved, players)}
    </h3>
  );
}
