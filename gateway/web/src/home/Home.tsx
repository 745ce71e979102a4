import "./home.css";
import { useState } from "preact/hooks";
import type { GameSettings } from "../protocol/messages";
import { createRoom, lastName, latestSeat } from "../seat/seats";
import { Link, navigate, useTitle } from "../shell/router";
import { SITE_NAME, titles } from "../shell/site";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { TopBar } from "../ui/TopBar";
import { Problem, useSubmit } from "../ui/useSubmit";
import { Tiles } from "../word/Tiles";
import { HostDialog } from "./HostDialog";
import { JoinByCode } from "./JoinByCode";
import { PageButtons } from "./PageButtons";
import { homeText } from "./text";

const SOLO = { puzzles: 5, minutes: 15 };

export function Home() {
  const t = homeText();
  const [hosting, setHosting] = useState<GameSettings["game"]>();
  const solo = useSubmit();
  const seat = latestSeat();
  useTitle("");

  async function playAlone() {
    const { code } = await createRoom({ name: lastName() || t.player, settings: SOLO }, "solo");
    navigate(`/r/${code}`);
  }

  return (
    <>
      <TopBar title={SITE_NAME}>
        <PageButtons />
      </TopBar>
      <main class="home">
        <div class="pitch stack">
          <p class="slogan">{t.slogan}</p>
          <p class="muted">{t.pitch}</p>
          <JoinByCode />
          {seat && <Link to={`/r/${seat.code}`}>{t.backTo(seat.code)}</Link>}
        </div>
        <section class="game-card words">
          <div class="art" aria-hidden="true">
            <Tiles text="tired" colours="gyyg-" motion="flip" />
            <Tiles text="tries" colours="ggggg" motion="flip won" />
          </div>
          <h2>{titles.word}</h2>
          <p>{t.wordPitch}</p>
          <div class="row even">
            <Button kind="primary" onClick={() => setHosting("word")}>
              {t.hostRoom}
            </Button>
            <Button aria-busy={solo.busy} onClick={() => solo.submit(playAlone)}>
              {t.solo}
            </Button>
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
            <Link class="button primary" to="/worldle">
              {t.daily}
            </Link>
            <Link class="button" to="/worldle/practice">
              {t.practice}
            </Link>
            <Button onClick={() => setHosting("geo")}>{t.hostGeo}</Button>
          </div>
        </section>
      </main>
      <footer class="home-foot">
        <Link to="/credits">{t.credits.title}</Link>
      </footer>
      {hosting && <HostDialog game={hosting} onClose={() => setHosting(undefined)} />}
    </>
  );
}

/** No real place: a real one would spoil somebody's puzzle. */
function Island() {
  return (
    <svg viewBox="0 0 100 80" aria-hidden="true">
      <path d="M22 14l9-7 7 5 11-8 6 8 13-2 2 9 12 4-3 9 9 7-8 7 1 10-12 1-5 12-9-5-6 10-6-13-11 1-1-10-12-3 5-9-11-6 9-8zM5 55l7-2 4 6-6 5zM88 64l7 1-2 7-6-2z" />
    </svg>
  );
}
