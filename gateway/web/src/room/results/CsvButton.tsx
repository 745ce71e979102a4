import { apiFile, withRetries } from "../../core/api";
import { download } from "../../core/download";
import { language } from "../../core/i18n/language";
import { errorText } from "../../core/text";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/notices";
import { useSubmit } from "../../ui/useSubmit";
import { useRoom } from "../context";
import { roomText } from "../text";

/** `short` where it shares a line with another button. */
export function CsvButton({ short }: { short?: boolean }) {
  const label = roomText().results.csv;
  const { room, seat, isHost } = useRoom();
  const { submit, busy } = useSubmit();
  if (room.settings.ranks === "top" && !isHost) return null; // the file has every place

  async function save() {
    // Where the decimal mark is a comma, Excel splits a CSV at semicolons.
    const separator = (0.5).toLocaleString(navigator.language).includes(",")
      ? "semicolon"
      : "comma";
    const query = `match=${room.match}&lang=${language.get()}&separator=${separator}`;
    const path = `rooms/${room.code}/results.csv?${query}`;
    const file = await withRetries(() => apiFile(path, { token: seat.token }));
    download(`sixtries-${room.code}-${room.match}.csv`, file);
  }

  return (
    <Button
      icon="download"
      aria-label={label}
      aria-busy={busy}
      onClick={() => submit(() => save().catch((error) => toast(errorText(error))))}
    >
      {short ? "CSV" : label}
    </Button>
  );
}
