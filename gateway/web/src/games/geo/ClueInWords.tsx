import { useState } from "preact/hooks";
import { api } from "../../core/api";
import { number } from "../../core/i18n/format";
import type { Description, FlagDescription } from "../../core/protocol/messages";
import { useLoad } from "../../core/useLoad";
import { Button } from "../../ui/Button";
import { Pending } from "../../ui/Pending";
import type { Shown } from "./ClueView";
import type { Unit } from "./region";
import { geoText } from "./text";
import { useUnit } from "./units";

interface Props extends Shown {
  /** Of the shape. Left out, it is fetched when the player asks for it. */
  description?: Description;
}

/** The server knows a shape by its beginning. */
const SHAPE_KEY_LENGTH = 64;

export const describeFlag = (address: string) =>
  api<FlagDescription>(address.replace(/^api\/(.*)\.svg$/, "$1/description"));

export function placeInWords(facts: Description & { people?: number }, unit: Unit) {
  const t = geoText();
  const { region, coast, size, neighbours, people } = facts;
  const sizes = unit === "km" ? t.sizes : t.sizesInMiles;
  const parts = [t.regions[region], t.coasts[coast], sizes[size], t.borders(neighbours)];
  return `${[...parts, ...(people ? [t.people(number(people))] : [])].join(". ")}.`;
}

function Words({ flag, shape, description }: Props & { flag?: string }) {
  const unit = useUnit();
  const key = encodeURIComponent(shape?.slice(0, SHAPE_KEY_LENGTH) ?? "");
  const load = useLoad(
    async () =>
      flag ? describeFlag(flag) : (description ?? api<Description>(`description?shape=${key}`)),
    [],
  );
  if (!load.value) return <Pending load={load}>{geoText().describing}</Pending>;
  return <p class="shape-words">{placeInWords(load.value, unit)}</p>;
}

/** For players who cannot see an outline or a flag: a button that describes the place. */
export function ClueInWords(props: Props) {
  const [open, setOpen] = useState(false);
  const flag = props.clue?.kind === "flag" ? props.clue.flag : undefined;
  const picture = flag ?? props.shape;
  // It stays mounted without a picture, so that it is still open at the next one.
  if (!picture) return null;
  return (
    <>
      <Button kind="quiet" class="small" aria-expanded={open} onClick={() => setOpen(!open)}>
        {geoText().describe}
      </Button>
      <div class="shape-description" aria-live="polite">
        {open && <Words key={picture} flag={flag} {...props} />}
      </div>
    </>
  );
}
