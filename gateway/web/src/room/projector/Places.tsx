import { number } from "../../core/i18n/format";
import type { Standing } from "../../core/protocol/messages";
import { Fit } from "../../ui/Fit";
import { Icon } from "../../ui/Icon";
import { Name } from "../Name";
import { roomText } from "../text";
import { projectorText } from "./text";

type Line = Pick<Standing, "player" | "name" | "place" | "points"> & { climb?: number };

interface Props {
  lines: Line[];
  /** The largest size of the text, in rem. */
  most: number;
  columns?: number;
}

/** A ranking that fits its box, read down each column. */
export function Places({ lines, most, columns = 1 }: Props) {
  const style = {
    "--columns": columns,
    "--rows": Math.ceil(lines.length / columns),
    "--digits": `${lines.at(-1)?.place}`.length,
  };
  return (
    <Fit least={0.5} most={most} watch={`${lines.length} ${columns}`}>
      <ol class="place-list" style={style}>
        {lines.map((line) => (
          <li key={line.player} data-place={line.place}>
            <b class="rank">{line.place}</b>
            <Name of={line} />
            {!!line.climb && (
              <span class="climb" role="img" aria-label={projectorText().climbed(line.climb)}>
                <Icon name="arrow" />
                {line.climb}
              </span>
            )}
            <b class="score" role="img" aria-label={roomText().points(line.points)}>
              {number(line.points)}
            </b>
          </li>
        ))}
      </ol>
    </Fit>
  );
}
