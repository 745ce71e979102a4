// Shows a page that says so when the server cannot be reached. It caches no part of the games, so
// it can never keep an old version alive, and the page is written here, so it needs no cache at all.

const TEXT = {
  en: ["You are offline", "Your games are saved. Reconnect, then carry on.", "Try again"],
  fr: ["Vous êtes hors ligne", "Vos parties sont gardées. Reconnectez-vous.", "Réessayer"],
  es: ["No hay conexión", "Tus partidas están guardadas. Vuelve a conectarte.", "Reintentar"],
  de: ["Du bist offline", "Deine Spiele sind gespeichert. Verbinde dich neu.", "Erneut versuchen"],
  pt: ["Você está sem conexão", "Seus jogos estão salvos. Conecte-se de novo.", "Tentar de novo"],
};

const STYLE = `
  body { margin: 0; background: #25164d; color: #fff5e6; font: 1.1rem system-ui, sans-serif }
  main { display: grid; place-content: center; min-height: 90vh; padding: 1rem; text-align: center }
  h1 { margin: 0 }
  a { padding: .8rem; border-radius: .8rem .35rem; background: #ff7a66; color: #25164d;
      font-weight: 700; text-decoration: none }`;

async function offlinePage() {
  const asked = navigator.languages.map((locale) => locale.slice(0, 2));
  const language = asked.find((code) => code in TEXT) ?? "en";
  const [title, advice, retry] = TEXT[language];
  const page = `<!doctype html><html lang="${language}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title} · Six Tries</title><style>${STYLE}</style>
    <main><h1>${title}</h1><p>${advice}</p><a href="">${retry}</a></main></html>`;
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(STYLE));
  const hash = btoa(String.fromCharCode(...new Uint8Array(digest)));
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": `default-src 'none'; style-src 'sha256-${hash}'`,
  };
  return new Response(page, { status: 503, headers });
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.respondWith(fetch(event.request).catch(offlinePage));
});
