/** A guess as its colours alone, hidden from screen readers. */
export function Pips({ colours }: { colours: string }) {
  return (
    <span class="pips" aria-hidden="true">
      {[...colours].map((colour) => (
        <i class="pip" data-colour={colour} />
      ))}
    </span>
  );
}
