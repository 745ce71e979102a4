import { useEffect, useRef, useState } from "preact/hooks";
import { passPath } from "../../core/seat/code";
import { linksAreLocal, publicLink } from "../../core/site";
import { coreText } from "../../core/text";
import { useLoad } from "../../core/useLoad";
import { Button } from "../../ui/Button";
import { announce } from "../../ui/notices";
import { Pending } from "../../ui/Pending";
import { Sentence } from "../../ui/Sentence";
import { ShareButtons } from "../../ui/Share";
import { useRoom } from "../context";
import { Qr, shortLink } from "../Invitation";
import { isolated } from "../Name";
import { clockFace } from "../play/progress";
import { roomText } from "../text";
import { useSecondsUntil } from "../timing";
import { passText } from "./text";
import { written } from "./written";

/** As long as the server keeps a pass. */
const LIFE_MS = 600_000;

interface Props {
  player: string;
  onClose(): void;
}

/** Asks for a pass and shows it, until it is used or runs out. */
export default function PassView(props: Props) {
  const t = passText();
  const { projector } = useRoom();
  const [asked, setAsked] = useState(projector ? 0 : 1);
  const ask = () => setAsked(asked + 1);
  if (asked) return <Pass key={asked} {...props} onRenew={ask} />;
  return (
    <>
      <p>{t.inPublic}</p>
      <Button onClick={ask}>{t.show}</Button>
    </>
  );
}

function Pass({ player, onClose, onRenew }: Props & { onRenew(): void }) {
  const t = passText();
  const { room, me, rows, connection } = useRoom();
  const load = useLoad(async () => {
    const { pass = "" } = await connection.send({ type: "pass", player });
    return { pass, until: Date.now() + LIFE_MS };
  }, []);
  const left = useSecondsUntil(load.value?.until ?? Infinity, Date.now);
  const row = rows.get(player);
  // The row speaks of the seat's last pass until the new one has cleared it.
  const cleared = useRef(false);
  cleared.current ||= !row?.moved;
  const outcome = cleared.current && row?.moved ? t.moved : left === 0 ? t.ranOut : "";
  useEffect(() => void (outcome && announce(outcome)), [outcome]);

  if (!load.value) return <Pending load={load}>{coreText().loading}</Pending>;
  if (outcome) {
    const moved = outcome === t.moved;
    return (
      <>
        <p class="highlight centred">
          <b>{outcome}</b>
        </p>
        <Button kind="primary" onClick={moved ? onClose : onRenew}>
          {moved ? t.done : t.renew}
        </Button>
      </>
    );
  }
  const { pass } = load.value;
  const link = publicLink(passPath(room.code, pass));
  const text = written(room.code, pass);
  return (
    <>
      <p>
        <Sentence text={t.how(isolated(shortLink("")))} />
      </p>
      <div class="pass">
        <p
          role="img"
          aria-label={`${t.pass} ${[...room.code, ...pass].join(" ")}`}
          translate={false}
        >
          {text}
        </p>
        <Qr link={link} label={t.qr} />
        <small role="timer">{t.timeLeft(clockFace(left))}</small>
      </div>
      <ShareButtons text={link} label={roomText().lobby.shareLink} />
      <small>
        {player === me.player ? t.ownWarning : t.warning}{" "}
        {linksAreLocal && roomText().lobby.onlyHere}
      </small>
    </>
  );
}
