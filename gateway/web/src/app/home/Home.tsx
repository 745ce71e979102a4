import { useState } from "preact/hooks";
import type { GameSettings } from "../../core/protocol/messages";
import { Link, useTitle } from "../../core/router";
import { latestSeats, unfinishedSolo } from "../../core/seat/seats";
import { useOpenSeats } from "../../core/seat/useOpenSeats";
import { SITE_NAME, titles } from "../../core/site";
import { coreText } from "../../core/text";
import { Tiles } from "../../games/word/Tiles";
import { JoinByCode } from "../../site/JoinByCode";
import { PageButtons } from "../../site/PageButtons";
import { playAlone, raceBots } from "../../site/solo";
import { siteText } from "../../site/text";
import { Button } from "../../ui/Button";
import { Footer } from "../../ui/Footer";
import { Icon } from "../../ui/Icon";
import { TopBar } from "../../ui/TopBar";
import { Problem, useSubmit } from "../../ui/useSubmit";
import { CountryLink, WordLink } from "../dailies/links";
import { HostDialog } from "./HostDialog";
import { OpenRooms } from "./OpenRooms";

export function Home() {
  const t = siteText();
  const [hosting, setHosting] = useState<GameSettings["game"]>();
  const solo = useSubmit();
  const soloSeat = unfinishedSolo();
  // A look-up can move a room between the links and the cards, so it redraws both.
  const openSeats = useOpenSeats();
  useTitle("");

  return (
    <>
      <TopBar
        title={SITE_NAME.length > 16 ? <span class="long-name">{SITE_NAME}</span> : SITE_NAME}
      >
        <PageButtons />
      </TopBar>
      <main class="home">
        <div class="pitch stack">
          <p class="slogan">{t.slogan}</p>
          <p class="muted">{t.pitch}</p>
          <JoinByCode />
          {latestSeats().map(({ code }) => (
            <Link key={code} to={`/r/${code}`}>
              {t.backTo(code)}
            </Link>
          ))}
          {soloSeat && <Link to={`/r/${soloSeat.code}`}>{t.backToSolo}</Link>}
        </div>
        <OpenRooms seats={openSeats} />
        <section class="game-card words">
          <div class="art" aria-hidden="true">
            <Tiles text={t.art.guess} colours={t.art.colours} motion="flip" />
            <Tiles text={t.art.answer} colours="ggggg" motion="flip won" />
          </div>
          <h2>{titles.word}</h2>
          <p>{t.wordPitch}</p>
          <div class="row even">
            <Button kind="primary" onClick={() => setHosting("word")}>
              {t.hostRoom}
            </Button>
            <div class="split-button">
              <Button aria-busy={solo.busy} onClick={() => solo.submit(() => playAlone(false))}>
                {t.solo}
              </Button>
              <Button
                icon="settings"
                aria-label={t.soloOptions}
                title={t.soloOptions}
                onClick={() => solo.submit(() => playAlone(true))}
              />
            </div>
            <div class="row even">
              <WordLink class="quiet" />
              <RaceButton game="word" />
            </div>
          </div>
          <Problem error={solo.error} />
        </section>
        <section class="game-card places">
          <div class="art" aria-hidden="true">
            <Island />
            <span>
              <Icon name="arrow" />
            </span>
          </div>
          <h2>{titles.geo}</h2>
          <p>{t.geoPitch}</p>
          <div class="row even">
            <CountryLink class="primary" />
            <Link class="button" to="/worldle/practice">
              {t.practice}
            </Link>
            <div class="row even">
              <Button onClick={() => setHosting("geo")}>{t.hostGeo}</Button>
              <RaceButton game="geo" />
            </div>
          </div>
        </section>
      </main>
      <Footer>
        <Link to="/help">{coreText().help}</Link>
        <Link to="/credits">{t.credits.title}</Link>
      </Footer>
      {hosting && <HostDialog game={hosting} onClose={() => setHosting(undefined)} />}
    </>
  );
}

function RaceButton({ game }: { game: GameSettings["game"] }) {
  const { submit, busy, error } = useSubmit();
  return (
    <>
      <Button
        kind="quiet"
        icon="robot"
        aria-busy={busy}
        onClick={() => submit(() => raceBots(game))}
      >
        {siteText().raceBots}
      </Button>
      <Problem error={error} />
    </>
  );
}

/** No real place: a real one would spoil somebody's puzzle. */
function Island() {
  return (
    <svg viewBox="0 0 100 80" aria-hidden="true">
      <path d="M9 16l6-6 9 1 5 5 8-1 4-7 7-3 5 4-2 7 4 5 10-2 9 4 2 7-5 5 1 6 8 6 5 10-1 8-5 1-4-8-8-5-8 1-4 7 1 8-5 6-8-1-3-8 2-9-5-6-8 2-7-3-1-7 5-5-3-5-7-1zM17 57l7-1 4 5-3 6-7-3zM84 18l5-3 4 4-4 5z" />
    </svg>
  );
}
