import { encode } from "uqr";

/** SVG path data with one unit a module, and the side of its square. */
export function drawQr(text: string) {
  const { data, size } = encode(text, { border: 3 });
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return { size, path: modules.join("") };
}
