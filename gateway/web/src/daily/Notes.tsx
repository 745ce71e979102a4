/** A folded list in a help dialog. The first line is its title. */
export function Notes({ lines: [title, ...points] }: { lines: string[] }) {
  return (
    <details class="worldle-notes">
      <summary>{title}</summary>
      <ul>
        {points.map((point) => (
          <li>{point}</li>
        ))}
      </ul>
    </details>
  );
}
