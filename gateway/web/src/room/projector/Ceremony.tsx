import type { Results } from "../../core/protocol/messages";
import { Fit } from "../../ui/Fit";
import { Icon, type IconName } from "../../ui/Icon";
import { Sentence } from "../../ui/Sentence";
import { useRoom } from "../context";
import { Avatar, Name } from "../Name";
import { kindOfRoom } from "../open/kind";
import { whyEnded } from "../results/Marks";
import { knockoutWinner, whoWon } from "../results/Podium";
import { peopleOnPodium, stepsOf, teamsOnPodium } from "../results/winners";
import { pointsFormat } from "../teams/standings";
import { TeamMark, teamName } from "../teams/TeamMark";
import { teamText } from "../teams/text";
import { roomText } from "../text";
import { type Award, awardsOf } from "./honours";
import { projectorText } from "./text";

const CONFETTI = [..."gy-gygy-ygg-yg".repeat(3)];
const NAMES_ON_A_STEP = 6;
const ICONS: Record<Award["kind"], IconName> = {
  fastest: "star",
  comeback: "arrow",
  persistent: "check",
};

/** The steps from first to third, each with its points and those who stand on it. */
export function podiumOf(results: Results) {
  const format = pointsFormat(results.teams ?? []);
  const teams = teamsOnPodium(results).map(({ team, place, points }) => ({
    place,
    points: teamText().points(format(points)),
    figure: (
      <li>
        <TeamMark team={team} />
        <span class="name">{teamName(team)}</span>
      </li>
    ),
  }));
  const people = peopleOnPodium(results).map((player) => ({
    place: player.place,
    points: roomText().points(player.points),
    figure: (
      <li>
        <Avatar of={player} />
        <Name of={player} />
      </li>
    ),
  }));
  return stepsOf([...teams, ...people]);
}

/** `hidden` is how many steps, from the first down, are still to be revealed. */
export function Ceremony({ results, hidden }: { results: Results; hidden: number }) {
  const t = projectorText();
  const { room } = useRoom();
  const why = whyEnded(results, kindOfRoom(room));
  const lastIn = hidden ? "" : knockoutWinner(results, room.settings);
  const awards = awardsOf(results);
  const steps = podiumOf(results);
  const headline = hidden ? t.andTheWinner : whoWon(results);
  return (
    <section
      class={`ceremony spotlit${hidden ? "" : " revealed"}${steps.length ? "" : " no-steps"}`}
    >
      {!hidden && steps.length > 0 && (
        <span class="shower" aria-hidden="true">
          {CONFETTI.map((colour, at) => (
            <i
              class="pip"
              data-colour={colour}
              style={{ "--at": at / CONFETTI.length, "--lag": (at * 0.618) % 1 }}
            />
          ))}
        </span>
      )}
      <Fit class="verdict-line" least={1} most={4} watch={headline}>
        <h2 class="headline" aria-live="polite">
          <Sentence text={headline} />
        </h2>
        {(why || lastIn) && (
          <p>
            {why} <Sentence text={lastIn} />
          </p>
        )}
      </Fit>
      <ol class="steps">
        {steps.map(({ place, lines }, at) => (
          <li data-place={place} class={at < hidden ? "veiled" : undefined}>
            {at >= hidden && (
              <Fit
                class={lines.length > 1 ? "winners shared" : "winners"}
                least={0.6}
                most={place === 1 ? 3.4 : 2.7}
                watch={results}
              >
                {place === 1 && <Icon name="crown" />}
                <ul>
                  {lines.slice(0, NAMES_ON_A_STEP).map(({ figure }) => figure)}
                  {lines.length > NAMES_ON_A_STEP && (
                    <li>{t.more(lines.length - NAMES_ON_A_STEP)}</li>
                  )}
                </ul>
              </Fit>
            )}
            <div class="step">
              <b>{place}</b> {at >= hidden && lines[0]?.points}
            </div>
          </li>
        ))}
      </ol>
      {awards.length > 0 && (
        <div class="awards">
          <h3>{t.awards.title}</h3>
          <ul>
            {awards.map(({ kind, winner, figure }, at) => (
              <li style={{ "--at": at }}>
                <p>
                  <Icon name={ICONS[kind]} /> {t.awards[kind].name}
                </p>
                <Name of={winner} />
                <small>{t.awards[kind].reason(figure)}</small>
              </li>
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}
