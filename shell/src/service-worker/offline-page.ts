const STYLE = `body { margin: 0; min-height: 100vh; display: grid; place-content: center; padding: 0 1.5rem;
  background: #faf6ee; color: #22291f; font: 1.0625rem/1.5 system-ui, sans-serif }
h1, h2 { margin: 2rem 0 0; color: #1f4d36; font: 500 1.75rem Georgia, serif } a { color: #1f4d36 }`;

/** In both languages, since a worker cannot read the visitor's choice. It stands at the address that was asked for. */
export const OFFLINE_PAGE = `<!doctype html><html lang="fr"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Hors ligne · Offline</title><style>${STYLE}</style>
<main><h1>Vous êtes hors ligne</h1>
<p>Le site est injoignable pour l’instant. Vos brouillons restent sur cet appareil. <a href="">Réessayer</a></p>
<div lang="en"><h2>You are offline</h2>
<p>The site cannot be reached for now. Your drafts are safe on this device. <a href="">Try again</a></p></div></main>
<script>setInterval(() => fetch('/registry.json', { cache: 'no-store' }).then(() => location.reload(), () => {}), 3000)</script></html>`;
