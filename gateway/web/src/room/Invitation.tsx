import { linksAreLocal, publicLink } from "../core/site";
import { useLoad } from "../core/useLoad";
import { ShareButtons } from "../ui/Share";
import { useRoom } from "./context";
import { roomText } from "./text";

export function Code({ code }: { code: string }) {
  return (
    <p class="code" role="img" aria-label={roomText().room([...code].join(" "))} translate={false}>
      {[...code].map((character) => (
        <span>{character}</span>
      ))}
    </p>
  );
}

/** If its library does not load, the code and the link still do the job. */
export function Qr({ link, label }: { link: string; label: string }) {
  const { value } = useLoad(async () => (await import("./qr")).drawQr(link), [link]);
  const size = value?.size ?? 1;
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={value?.path} />
    </svg>
  );
}

export function QrCode({ code }: { code: string }) {
  return <Qr link={publicLink(`/r/${code}`)} label={roomText().lobby.qr} />;
}

/** The address as people would type it. */
export const shortLink = (path: string) => publicLink(path).replace(/^https?:\/\//, "");

/** To this room, unless another is given, which the reader hosts. */
export function Invitation({ to }: { to?: { code: string; locked: boolean } }) {
  const t = roomText().lobby;
  const { room, isHost } = useRoom();
  const { code, locked } = to ?? room;
  if (!to && room.solo) return null;
  return (
    <div class="invitation">
      <div>
        <Code code={code} />
        <small translate={locked}>{locked ? t.lockHint : shortLink(`/r/${code}`)}</small>
      </div>
      <QrCode code={code} />
      <ShareButtons text={publicLink(`/r/${code}`)} label={t.shareLink} />
      {(isHost || to) && linksAreLocal && <small>{t.onlyHere}</small>}
    </div>
  );
}
