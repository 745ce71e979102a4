import { useEffect } from "preact/hooks";
import { language } from "../core/i18n/language";
import { note, rememberSolo } from "../core/seat/seats";
import { GAMES } from "../games";
import type { InRoom } from "./context";
import { settingsOf } from "./settingsOf";

/** A solo room starts by itself, unless its lobby has been asked for or a guest has needed it. */
export function useSolo({ room, seat, connection, alone, choosing, setChoosing, act }: InRoom) {
  const inLobby = room.phase === "lobby";
  useEffect(() => {
    if (seat.purpose !== "solo") return;
    if (!inLobby) setChoosing(false);
    else if (!alone) setChoosing(true);
  }, [inLobby, alone]);

  const starting = alone && inLobby && !choosing;
  useEffect(() => {
    if (starting) act({ type: "start" }).then((taken) => taken || setChoosing(true));
  }, [starting, room.match]);

  useEffect(() => {
    if (seat.purpose !== "solo") return;
    const { settings, ends_at } = room;
    const roundsToCome = room.round === null ? 0 : settings.rounds - room.round - 1;
    const left = ends_at ? ends_at - connection.now() + roundsToCome * settings.seconds * 1000 : 0;
    note(seat, { playableUntil: left && Date.now() + left });
  }, [room.ends_at]);

  useEffect(() => {
    const { settings } = room;
    // An own list has set the length too.
    if (alone && choosing && GAMES[settings.game].startsSolo && !settings.custom) {
      // Words in the page's language are no choice, and go on following the page.
      const { language: words, ...rest } = settingsOf(settings);
      rememberSolo(words === language.get() ? rest : { ...rest, language: words });
    }
  }, [room.settings]);
}
