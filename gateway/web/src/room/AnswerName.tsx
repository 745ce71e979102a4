import { usePlaces } from "../games/geo/places";
import { useRoom } from "./context";

function PlaceName({ code }: { code: string }) {
  const { value, error } = usePlaces();
  return <>{value?.name(code) ?? (error ? code : "…")}</>;
}

/** A word in capitals, or a place's name in the player's language. */
export function AnswerName({ answer }: { answer: string }) {
  const { game } = useRoom().room.settings;
  return game === "geo" ? (
    <PlaceName code={answer} />
  ) : (
    <span class="word" lang="en" translate={false}>
      {answer.toUpperCase()}
    </span>
  );
}
