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
export function QrCode({ code }: { code: string }) {
  const link = publicLink(`/r/${code}`);
  const { value } = useLoad(async () => (await import("./qr")).drawQr(link), [link]);
  const size = value?.size ?? 1;
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={roomText().lobby.qr}>
      <path d={value?.path} />
    </svg>
  );
}

/** The address as people would type it. */
export const shortLink = (path: string) => publicLink(path).replace(/^https?:\/\//, "");

export function Invitation() {
  const t = roomText().lobby;
  const { room, isHost } = useRoom();
  const { code, locked } = room;
  return (
    <div class="invitation">
      <div>
        <Code code={code} />
        <small translate={locked}>{locked ? t.lockHint : shortLink(`/r/${code}`)}</small>
      </div>
      <QrCode code={code} />
      <ShareButtons text={publicLink(`/r/${code}`)} label={t.shareLink} />
      {isHost && linksAreLocal && <small>{t.onlyHere}</small>}
    </div>
  );
}
