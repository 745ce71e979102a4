import type { GeoTry } from "../../core/protocol/messages";
import { Pending } from "../../ui/Pending";
import type { ReviewProps } from "../game";
import { Hint } from "../Hint";
import { ClueView } from "./ClueView";
import { GuessRows } from "./GuessRows";
import { usePlaces } from "./places";
import { geoText } from "./text";
import { WorldMap } from "./WorldMap";

export function PlaceReview({ review, listBoards }: ReviewProps) {
  const { answer, clue, shape, hint, boards } = review;
  const load = usePlaces();
  const places = load.value;
  if (!places) return <Pending load={load}>{geoText().loadingPlaces}</Pending>;
  const mapped = boards.map(({ name, tries }) => ({ name, tries: tries as GeoTry[] }));
  return (
    <>
      <div class="row">
        <span class="thumbnail">
          <ClueView clue={clue} shape={shape} />
        </span>
        <h3 class="headline grow">{places.name(answer)}</h3>
      </div>
      <Hint text={hint} />
      <WorldMap places={places} answer={answer} boards={mapped} />
      {listBoards(({ tries }) => (
        <GuessRows tries={tries as GeoTry[]} places={places} />
      ))}
    </>
  );
}
