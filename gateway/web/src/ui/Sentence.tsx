/** Every second part is a name, with the marks that `isolated` put around it. */
export const splitAtNames = (text: string) => text.split(/(\u2068[^\u2069]*\u2069)/);

/** Text that a browser may translate, but for the names in it. */
export function Sentence({ text }: { text: string }) {
  const parts = splitAtNames(text);
  return <>{parts.map((part, at) => (at % 2 ? <span translate={false}>{part}</span> : part))}</>;
}
