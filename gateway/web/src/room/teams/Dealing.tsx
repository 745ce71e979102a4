// The host's ways to change who is in which team.
import { useRef, useState } from "preact/hooks";
import type { Row } from "../../core/protocol/messages";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { useSubmit } from "../../ui/useSubmit";
import { useRoom } from "../context";
import { isolated } from "../Name";
import { roomText } from "../text";
import { TeamMark, teamName, teamsUpTo } from "./TeamMark";
import { teamText } from "./text";

export function ShuffleButton() {
  const { room, isHost, act } = useRoom();
  const { submit, busy } = useSubmit();
  if (!isHost || room.phase !== "lobby" || !room.settings.teams) return null;
  return (
    <Button aria-busy={busy} onClick={() => submit(() => act({ type: "shuffle_teams" }))}>
      {teamText().shuffle}
    </Button>
  );
}

/** A button for each player of a list, where the reader may move them, and the dialog that it opens. */
export function useMover() {
  const { room, rows, isHost, act } = useRoom();
  const [chosenId, choose] = useState("");
  const moved = useRef<Pick<Row, "player" | "team">>();
  const allowed =
    isHost && (room.phase === "lobby" || (room.phase === "playing" && room.settings.days > 0));
  const chosen = allowed ? rows.get(chosenId) : undefined;

  function move({ player }: Row, team: number) {
    choose("");
    moved.current = { player, team };
    act({ type: "set_team", player, team });
  }

  /** The button is drawn anew in the other team's list, and would lose the focus. */
  function follow({ player, team }: Row, button: HTMLElement | null) {
    if (!button || player !== moved.current?.player || team !== moved.current.team) return;
    moved.current = undefined;
    button.focus({ preventScroll: true });
  }

  const button = (row: Row) =>
    allowed &&
    row.team && (
      <button
        type="button"
        class="button change-team"
        aria-label={teamText().move(row.name)}
        ref={(element) => follow(row, element)}
        onClick={() => choose(row.player)}
      >
        <TeamMark team={row.team} />
        <Icon name="chevron" />
      </button>
    );
  const dialog = chosen?.team && (
    <MoveDialog row={chosen} move={(team) => move(chosen, team)} onClose={() => choose("")} />
  );
  return { button, dialog };
}

function MoveDialog(props: { row: Row; move(team: number): void; onClose(): void }) {
  const { row, move, onClose } = props;
  const { room, ranked } = useRoom();
  return (
    <Dialog title={teamText().move(isolated(row.name))} onClose={onClose}>
      <div class="team-choices">
        {teamsUpTo(room.settings.teams).map((team) => (
          <Button data-team={team} aria-pressed={team === row.team} onClick={() => move(team)}>
            <TeamMark team={team} />
            <span class="grow">
              {teamName(team)}{" "}
              <small>
                {roomText().players(ranked.filter((each) => each.row.team === team).length)}
              </small>
            </span>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
