import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api, withRetries } from "../../core/api";
import { feedback } from "../../core/feedback";
import { language } from "../../core/i18n/language";
import type { Answer, BonusRound } from "../../core/protocol/messages";
import { createStore, useStore } from "../../core/store";
import { useLoad } from "../../core/useLoad";
import { describeFlag, placeInWords } from "../../games/geo/ClueInWords";
import type { Places } from "../../games/geo/places";
import { geoText } from "../../games/geo/text";
import { useUnit } from "../../games/geo/units";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { announce } from "../../ui/notices";
import { Pending } from "../../ui/Pending";
import { Problem, useSubmit } from "../../ui/useSubmit";
import { dailyText } from "../text";
import { type BonusKind, type GeoRound, guessedCodes } from "./round";
import { changeRound, type Slot } from "./slot";
import { worldleText } from "./text";

interface Props {
  kind: BonusKind;
  slot: Slot;
  round: GeoRound;
  answer: Answer;
  places: Places;
  /** The button that goes on, with or without an attempt. */
  children: ComponentChildren;
}

/** The picks that await their verdict, by round. They outlast the dialog, which may be reopened. */
const sentPicks = createStore<Record<string, string | undefined>>({});

export function BonusQuestion({ kind, slot, round, answer, places, children }: Props) {
  const t = worldleText();
  const attempt = round.bonus[kind];
  const address = `${slot.path}/bonus/${kind}?lang=${language.get()}`;
  const ask = (pick?: string) =>
    api<BonusRound>(address, { body: { guesses: guessedCodes(round), pick } });
  // The saved attempt counts, whichever tab made it.
  const load = useLoad(() => ask(attempt?.pick), [attempt?.pick]);
  const [judged, setJudged] = useState<BonusRound>();
  const roundKey = `${slot.path} ${kind}`;
  const sent = useStore(sentPicks)[roundKey];
  const setSent = (id?: string) => sentPicks.set({ ...sentPicks.get(), [roundKey]: id });
  const { submit, error } = useSubmit();
  const question = useRef<HTMLParagraphElement>(null);
  // Not a layout effect: the dialog around it opens later, and would take the focus.
  useEffect(() => question.current?.focus(), []);
  const shown = judged ?? load.value;
  const [inWords, setInWords] = useState(false);
  const flags = shown?.options.flatMap(({ image }) => (inWords && image) || []) ?? [];
  const described = useLoad(() => Promise.all(flags.map(describeFlag)), [`${flags}`]);
  const unit = useUnit();
  const result = shown?.result;
  const picked = attempt?.pick ?? sent;
  const verdict = (right: boolean) =>
    right ? t.outcomes[slot.day ? "star" : "check"] : t.outcomes.close;

  async function pick(id: string) {
    setSent(id);
    const reply = await withRetries(() => ask(id)).finally(() => setSent(undefined));
    const right = !!reply.result?.right;
    setJudged(reply);
    changeRound(slot, (now) => ({ ...now, bonus: { [kind]: { pick: id, right }, ...now.bonus } }));
    feedback(right ? "win" : "refused");
    announce(verdict(right));
  }

  const status = attempt ? verdict(attempt.right) : sent ? t.checkingPick : t.oneAttempt;
  return (
    <>
      <p ref={question} class="bonus-question" tabIndex={-1}>
        <b translate={false}>{answer.name}</b> {t.questions[kind]}
        {kind === "flag" && <span class="sr-only"> {t.withoutSight}</span>}
      </p>
      {kind === "flag" && (
        <Button
          kind="quiet"
          class="small bonus-describe"
          aria-pressed={inWords}
          onClick={() => setInWords(!inWords)}
        >
          {geoText().describe}
        </Button>
      )}
      {flags.length > 0 && !described.value?.length && (
        <Pending load={described}>{geoText().describing}</Pending>
      )}
      <div class={`bonus-options ${described.value?.length ? "described" : kind}`}>
        {shown ? (
          shown.options.map(({ id, image, label, place }, at) => {
            const mark = id === result?.answer ? "check" : result && id === picked && "close";
            const waiting = !result && id === picked;
            const facts = described.value?.[at];
            return (
              <button
                type="button"
                class={`button bonus-option ${mark || (waiting ? "picked" : "")}`}
                aria-disabled={!!picked}
                aria-busy={waiting}
                onClick={() => picked || submit(() => pick(id))}
              >
                {image ? (
                  <img src={image} alt={t.flagNumber(at + 1)} />
                ) : (
                  <b translate={false}>{label}</b>
                )}
                {facts && <span>{placeInWords(facts, unit)}</span>}
                <small translate={false}>{place && places.name(place)}</small>
                {mark && (
                  <span class="bonus-mark" role="img" aria-label={t.marks[mark]}>
                    <Icon name={mark} />
                  </span>
                )}
              </button>
            );
          })
        ) : (
          <Pending load={load}>{dailyText().loadingPuzzle}</Pending>
        )}
      </div>
      <Problem error={error} />
      <p key={status} class="bonus-verdict">
        {status}
      </p>
      {children}
    </>
  );
}
