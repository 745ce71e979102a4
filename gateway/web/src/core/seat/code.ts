/** A room code from what somebody typed or pasted: any case, spaces, a hyphen or the whole link. */
export function readCode(text: string): string {
  const inLink = [...text.matchAll(/\/r\/([\w%-]+)/gi)].pop()?.[1];
  return (inLink ?? text)
    .normalize("NFKC")
    .replace(/%20|[\s\p{Pd}]/gu, "")
    .toUpperCase();
}

/** Why no room can have this code, as the key of an error's text. */
export function codeProblem(code: string) {
  if (!/^[0-9A-Z]{5}$/.test(code)) return "code_form";
  return /[0O1IL]/.test(code) ? "code_confusable" : null;
}
