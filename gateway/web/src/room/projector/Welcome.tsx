import { feedback } from "../../core/feedback";
import type { Row } from "../../core/protocol/messages";
import { Fit } from "../../ui/Fit";
import { Icon } from "../../ui/Icon";
import { Sentence } from "../../ui/Sentence";
import { useRoom } from "../context";
import { Code, QrCode, shortLink } from "../Invitation";
import { GameSummary } from "../lobby/GameSummary";
import { Avatar, isolated, Name } from "../Name";
import { isAway } from "../open/kind";
import { PastGamesButton } from "../results/PastGames";
import { ShuffleButton } from "../teams/Dealing";
import { TeamGroups } from "../teams/TeamGroups";
import { roomText } from "../text";
import { useChange } from "../timing";
import { LeadButton } from "./LeadButton";
import { Stage } from "./Stage";
import { projectorText } from "./text";

/** With more players than this, the code gives way, so that everybody finds their name. */
const FULL = 40;
const FULL_IN_TEAMS = 20;

export function Welcome() {
  const t = roomText();
  const { room, ranked } = useRoom();
  const { teams } = room.settings;
  useChange(ranked.length, (before) => ranked.length > before && feedback("tick"));
  // So that a latecomer sees their name at once.
  const newest = ranked.map(({ row }) => row).reverse();
  const full = newest.length > (teams ? FULL_IN_TEAMS : FULL) || teams > 4;
  const names = (rows: Row[]) => (
    <ul class="name-tags">
      {rows.map((row) => (
        <li key={row.player} class={isAway(room, row) ? "away" : undefined}>
          {!full && <Avatar of={row} />}
          <Name of={row} />
          {isAway(room, row) && <span class="sr-only">{t.away}</span>}
        </li>
      ))}
    </ul>
  );
  return (
    <Stage class={full ? "welcome full" : "welcome"}>
      <section class="welcome-code spotlit">
        <div>
          <p>
            <Sentence
              text={
                room.locked
                  ? `${t.lobby.locked}. ${t.lobby.lockHint}`
                  : t.projector.joinAt(isolated(shortLink("")))
              }
            />
          </p>
          <Code code={room.code} />
        </div>
        {room.locked ? (
          <div class="padlock">
            <Icon name="lock" />
          </div>
        ) : (
          <QrCode code={room.code} />
        )}
      </section>
      <section class="joined">
        <h2>{newest.length ? t.players(newest.length) : projectorText().nobodyHere}</h2>
        <Fit
          least={0.5}
          most={teams ? 1.8 : 2.6}
          watch={newest.map((row) => [row.name, row.team]).join()}
        >
          {teams ? (
            <div style={{ "--columns": teams > 4 ? Math.ceil(teams / 2) : teams }}>
              <TeamGroups rows={newest} list={names} />
            </div>
          ) : (
            names(newest)
          )}
        </Fit>
      </section>
      <div class="controls">
        <div class="summary">
          <GameSummary />
        </div>
        <PastGamesButton />
        <ShuffleButton />
        <LeadButton type="start" />
      </div>
    </Stage>
  );
}
