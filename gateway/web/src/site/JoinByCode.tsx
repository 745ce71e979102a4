import { useState } from "preact/hooks";
import { api } from "../core/api";
import { navigate } from "../core/router";
import { codeProblem, passPath, readCode, readPass } from "../core/seat/code";
import { Button } from "../ui/Button";
import { Problem, useSubmit } from "../ui/useSubmit";
import { siteText } from "./text";

/** A wrong code is refused here, where it can be mended. */
export function JoinByCode() {
  const t = siteText();
  const [text, setText] = useState("");
  const { submit, busy, error } = useSubmit();

  function find(event: Event) {
    event.preventDefault();
    const moving = readPass(text);
    const code = moving?.code ?? readCode(text);
    submit(async () => {
      const problem = codeProblem(code);
      if (problem) throw { code: /^[0-9A-Z]{8,15}$/.test(code) ? "pass_form" : problem };
      await api(`rooms/${code}`);
      navigate(moving ? passPath(code, moving.pass) : `/r/${code}`);
    });
  }

  return (
    <form class="join-by-code" onSubmit={find}>
      <input
        aria-label={t.code}
        placeholder={t.code}
        autocapitalize="characters"
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        enterKeyHint="go"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Button type="submit" aria-busy={busy}>
        {t.join}
      </Button>
      <Problem error={error} />
    </form>
  );
}
