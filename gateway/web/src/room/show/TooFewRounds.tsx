import type { SettingsProps } from "../../games/game";
import { Button } from "../../ui/Button";
import { useRoom } from "../context";
import { leftAfter, roundsToOne } from "./rounds";
import { showText } from "./text";

/** Tells the host of a Knockout that its rounds may run out before one player is left. */
export function TooFewRounds({ settings, change }: SettingsProps) {
  const t = showText();
  const players = useRoom().ranked.length;
  const rounds = roundsToOne(players);
  if (settings.rounds >= rounds) return null;
  return (
    <div class="too-few-rounds stack">
      <small>{t.tooFewRounds(leftAfter(players, settings.rounds), players, rounds)}</small>
      {/* An own list sets the number of rounds. */}
      {!settings.custom && (
        <Button onClick={() => change({ rounds })}>{t.playRounds(rounds)}</Button>
      )}
    </div>
  );
}
