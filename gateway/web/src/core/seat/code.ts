/** A room code from what somebody typed or pasted: any case, spaces, a hyphen or the whole link. */
export function readCode(text: string): string {
  const inLink = [...text.matchAll(/\/r\/([\w%-]+)/gi)].pop()?.[1];
  return (inLink ?? text)
    .normalize("NFKC")
    .replace(/%20|[\s\p{Pd}]/gu, "")
    .toUpperCase();
}

const CODE_LENGTH = 5;
const PASS_LENGTH = 8;

/** A pass is in the fragment, which a browser sends to no server. */
export const passPath = (code: string, pass: string) => `/r/${code}#pass=${pass}`;

export const passInLink = (link: string) => /#pass=([\w-]+)/.exec(link)?.[1];

/**
 * A pass from its link, or as the pages show it: after its room's code. Where the `room` is known,
 * the pass alone will do.
 */
export function readPass(text: string, room = "") {
  const typed = readCode(text) + readCode(passInLink(text) ?? "");
  const whole = typed.length === PASS_LENGTH ? room + typed : typed;
  if (whole.length !== CODE_LENGTH + PASS_LENGTH || /[^0-9A-Z]/.test(whole)) return undefined;
  return { code: whole.slice(0, CODE_LENGTH), pass: whole.slice(CODE_LENGTH) };
}

/** Why no room can have this code, as the key of an error's text. */
export function codeProblem(code: string) {
  if (!/^[0-9A-Z]{5}$/.test(code)) return "code_form";
  return /[0O1IL]/.test(code) ? "code_confusable" : null;
}
