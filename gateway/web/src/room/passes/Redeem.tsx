import { useEffect, useState } from "preact/hooks";
import type { Refused } from "../../core/api";
import { navigate } from "../../core/router";
import { passPath, readPass } from "../../core/seat/code";
import { lookUpSeat } from "../../core/seat/lookUp";
import { redeemPass, seatIn } from "../../core/seat/seats";
import { coreText, errorText } from "../../core/text";
import { PageButtons } from "../../site/PageButtons";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/notices";
import { TopBar } from "../../ui/TopBar";
import { useSubmit } from "../../ui/useSubmit";
import { roomText } from "../text";
import { passText } from "./text";
import { written } from "./written";

interface Props {
  code: string;
  /** The pass of a link, which is used at once. Empty for one that is to be typed. */
  offered: string;
  onDone(): void;
}

/** Takes a seat with a pass. It asks first if that would cost this browser a seat that it has. */
export default function Redeem({ code, offered, onDone }: Props) {
  const t = passText();
  const [text, setText] = useState(offered && written(code, offered));
  const [atStake, setAtStake] = useState<"seat" | "host">();
  const { submit, busy, error } = useSubmit();
  const dropFromAddress = () => location.hash && navigate(`/r/${code}`, { replace: true });

  function leave() {
    dropFromAddress();
    onDone();
  }

  async function redeem(replacing = false) {
    const typed = readPass(text, code);
    if (!typed) throw { code: "pass_form" };
    if (typed.code !== code) return navigate(passPath(typed.code, typed.pass));
    if (/[0O1IL]/.test(typed.pass)) throw { code: "code_confusable" };
    const held = seatIn(code);
    if (held && !replacing && (await lookUpSeat(held))) {
      return setAtStake(held.host === held.player ? "host" : "seat");
    }
    await redeemPass(code, typed.pass);
    leave();
    toast(t.arrived);
  }

  useEffect(() => void (offered && submit(redeem)), []);
  // Without an answer the pass stays in the address, so that a reload asks again.
  useEffect(() => void (error && !(error as Refused).retryable && dropFromAddress()), [error]);

  const reasons: Record<string, string> = t.refused;
  const problem = error
    ? (reasons[`${(error as Refused).details?.reason}`] ?? errorText(error))
    : "";
  return (
    <>
      <TopBar>
        <PageButtons />
      </TopBar>
      <main class="column stack alone">
        <h1 class="centred">{t.title}</h1>
        <form
          class="stack"
          onSubmit={(event) => {
            event.preventDefault();
            submit(redeem);
          }}
        >
          {!atStake && <p>{t.where(roomText().pass.move)}</p>}
          <label class="field">
            {t.pass}
            <input
              ref={offered ? undefined : focus}
              class="pass-input"
              autocapitalize="characters"
              autocomplete="off"
              autocorrect="off"
              spellcheck={false}
              enterKeyHint="go"
              placeholder={written(code, "········")}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </label>
          {atStake && (
            <p class="highlight" role="alert">
              <b>{t.hasSeat}</b> {t.atStake[atStake]}
            </p>
          )}
          {problem && (
            <p class="problem" role="alert">
              {problem}
            </p>
          )}
          {atStake ? (
            // Neither submits the form, so a second Enter gives nothing up.
            <div class="stack">
              <Button kind="primary" onClick={leave}>
                {t.keep}
              </Button>
              <Button aria-busy={busy} onClick={() => submit(() => redeem(true))}>
                {t.replace}
              </Button>
            </div>
          ) : (
            <>
              <Button type="submit" kind="primary" aria-busy={busy}>
                {t.use}
              </Button>
              <Button kind="quiet" onClick={leave}>
                {coreText().cancel}
              </Button>
            </>
          )}
        </form>
      </main>
    </>
  );
}

const focus = (input: HTMLInputElement | null) => input?.focus();
