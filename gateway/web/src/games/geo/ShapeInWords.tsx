import { useState } from "preact/hooks";
import { api } from "../../core/api";
import type { Description } from "../../core/protocol/messages";
import { useLoad } from "../../core/useLoad";
import { Button } from "../../ui/Button";
import { Pending } from "../../ui/Pending";
import { geoText } from "./text";
import { useUnit } from "./units";

interface Props {
  shape: string;
  /** Left out, it is fetched when the player asks for it. */
  description?: Description;
}

/** The server knows a shape by its beginning. */
const SHAPE_KEY_LENGTH = 64;

function Words({ shape, description }: Props) {
  const t = geoText();
  const sizes = useUnit() === "km" ? t.sizes : t.sizesInMiles;
  const key = encodeURIComponent(shape.slice(0, SHAPE_KEY_LENGTH));
  const load = useLoad(
    async () => description ?? api<Description>(`description?shape=${key}`),
    [shape],
  );
  if (!load.value || load.error) return <Pending load={load}>{t.describing}</Pending>;
  const { region, coast, size, neighbours } = load.value;
  const facts = [t.regions[region], t.coasts[coast], sizes[size], t.borders(neighbours)];
  return (
    <p key={facts.join()} class="shape-words">
      {facts.join(". ")}.
    </p>
  );
}

/** For players who cannot see the silhouette: a button that tells it in words. */
export function ShapeInWords(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" class="small" aria-expanded={open} onClick={() => setOpen(!open)}>
        {geoText().describe}
      </Button>
      <div class="shape-description" aria-live="polite">
        {open && <Words {...props} />}
      </div>
    </>
  );
}
