// Shows a page that says so when the server cannot be reached. It caches no part of the games, so
// it can never keep an old version alive, and the page is written here, so it needs no cache at all.

const TEXT = {
  en: ["No connection", "You are offline, or the server is. Your games are saved.", "Try again"],
  fr: [
    "Pas de connexion",
    "Vous êtes hors ligne, ou le serveur l’est. Vos parties sont enregistrées.",
    "Réessayer",
  ],
  es: ["Sin conexión", "Falla tu red o el servidor. Tus partidas están guardadas.", "Reintentar"],
  de: [
    "Keine Verbindung",
    "Du bist offline oder der Server ist es. Deine Spiele sind gespeichert.",
    "Erneut versuchen",
  ],
  pt: [
    "Sem conexão",
    "Sua rede ou o servidor está fora do ar. Seus jogos estão salvos.",
    "Tentar de novo",
  ],
};

const STYLE = `
  body { margin: 0; background: #25164d; color: #fff5e6; font: 1.1rem system-ui, sans-serif }
  main { display: grid; place-content: center; min-height: 90vh; padding: 1rem; text-align: center }
  h1 { margin: 0 }
  a { padding: .8rem; border-radius: .8rem .35rem; background: #ff7a66; color: #25164d;
      font-weight: 700; text-decoration: none }`;

async function offlinePage() {
  const asked = new URLSearchParams(location.search).get("lang");
  const language = Object.hasOwn(TEXT, asked) ? asked : "en";
  const [title, advice, retry] = TEXT[language];
  const page = `<!doctype html><html lang="${language}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title><style>${STYLE}</style>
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
