import { publicLink, titles } from "../../core/site";
import { siteText } from "../../site/text";
import { ShareButtons } from "../../ui/Share";
import { type InRoom, useRoom } from "../context";
import { showsPlace } from "../show/ranks";
import { pointsFormat, teamStandings } from "../teams/standings";
import { teamName } from "../teams/TeamMark";
import { teamText } from "../teams/text";
import { roomText } from "../text";
import { longDate } from "./dates";
import { unlockedIn } from "./kind";
import { notStartedNote } from "./NotStarted";
import { doneBy, headingOf, stageOf } from "./progress";
import { openText } from "./text";

/** As plain lines, which every chat shows alike. It names no answer. */
function standingsText(inRoom: InRoom) {
  const { room, ranked, connection } = inRoom;
  const { pts, results } = roomText();
  // The text is for everybody, even when the host shares it.
  const shown = ({ place }: { place: number }) =>
    showsPlace({ room, isHost: false, projector: false }, place);
  const teams = (room.results?.teams ?? teamStandings(ranked.map(({ row }) => row))).filter(shown);
  const format = pointsFormat(teams);
  const mean = (points: number) => `${teamText().average} ${format(points)}`;
  const people =
    room.results?.standings
      .filter(shown)
      .map(({ place, name, points }) => `${place}. ${name} · ${pts(points)}`) ??
    ranked
      .filter(shown)
      .filter(({ row }) => stageOf(room, row) !== "new")
      .map(({ place, row }) => {
        const done = `${doneBy(row)}/${unlockedIn(room)}`;
        return `${place}. ${row.name} · ${pts(row.points)} · ${done}`;
      });
  const parts = [
    [`${titles[room.settings.game]} · ${headingOf(room, connection.now())}`],
    [
      ...teams.map(({ place, team, points }) => `${place}. ${teamName(team)} · ${mean(points)}`),
      notStartedNote(inRoom),
    ].filter(Boolean),
    people,
    [
      room.ends_at ? siteText().open.until(longDate(room.ends_at)) : results.ranking,
      publicLink(`/r/${room.code}`),
    ],
  ];
  return parts
    .filter((lines) => lines.length)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

export default function ShareStandings() {
  return <ShareButtons text={standingsText(useRoom())} label={openText().share} />;
}
