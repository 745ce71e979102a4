import { dayMs } from "../../core/site";
import { Select } from "../../ui/fields";
import { weekdayDate } from "./dates";
import { openText } from "./text";
import { useNow } from "./useNow";

interface Props {
  days: number;
  possible: number[];
  onChange(days: number): void;
}

/** The closing date, as a number of days from the start. */
export function OpenUntil({ days, possible, onChange }: Props) {
  const t = openText().setup;
  const now = useNow();
  // No time of day: it is not known until the host starts.
  const dates = possible.map((each) => [`${each}`, weekdayDate(now + each * dayMs)]);
  return (
    <div>
      <Select
        label={t.until}
        options={Object.fromEntries(dates)}
        value={`${days}`}
        onChange={(chosen) => onChange(Number(chosen))}
      />
      <small>{t.fromStart(days)}</small>
    </div>
  );
}
