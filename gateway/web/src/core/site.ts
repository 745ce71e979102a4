// What the gateway wrote into the page about this installation.

export const meta = (name: string) =>
  document.querySelector<HTMLMetaElement>(`meta[name="sixtries-${name}"]`)?.content ?? "";

export const SITE_NAME = meta("site-name");
/** The sub-path that the site is served under, without a slash at the end. */
export const rootPath = new URL(document.baseURI).pathname.replace(/\/$/, "");
export const titles = { word: meta("word-title"), geo: meta("geo-title") };
/** How long a room lasts after its last command. */
export const roomLifetimeMs = Number(meta("room-lifetime-seconds")) * 1000;
/** How long a day is in a room that stays open. */
export const dayMs = Number(meta("day-seconds")) * 1000;

/** The address to give to other people for a path such as `/worldle`. */
export const publicLink = (path: string) =>
  (meta("public-url") || location.origin + rootPath) + path;

/** Whether that address leads every other device back to itself. */
export const linksAreLocal = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(
  new URL(publicLink("")).hostname,
);
