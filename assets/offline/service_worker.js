// The offline cache. The build writes it out as sw.js, under a line that defines RELEASE.
//
// Each release has a cache of its own, which is whole before it is used. An older one stays for
// as long as a page that was loaded from it may be open, so that no page runs a mix of the two.
/* global RELEASE */

const BASE = new URL("./", location).href;
const PREFIX = `matchflip ${BASE} `;
const CACHE = PREFIX + RELEASE.id;
const PATIENCE_MS = 3000;
// A page registers the worker with its language in the address, so a new choice installs it again.
const LANGUAGE = new URL(location).searchParams.get("lang");

async function download(file) {
  const hashed = file.startsWith("assets/");
  const known = hashed && (await caches.match(BASE + file, { ignoreVary: true }));
  const response = known || (await fetch(BASE + file, { cache: hashed ? "default" : "no-cache" }));
  if (!response.ok) throw new Error(`${file} gave status ${response.status}`);
  const body = await response.blob();
  if (file.endsWith(".html") && !(await body.text()).includes(RELEASE.marker)) {
    throw new Error(`${file} belongs to another release`);
  }
  // A copy, as a navigation cannot be answered with a response that was redirected.
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
  return new Response(body, { headers });
}

// `/match-flip`, with no slash, is beyond any worker's scope under it. But the host redirects it
// for good, and the browser's own cache remembers that once it has been asked.
async function learnRedirect() {
  if (new URL(BASE).pathname === "/") return;
  await fetch(BASE.slice(0, -1)).catch(() => {});
}

async function install() {
  const own = Object.keys(RELEASE.languages).filter((file) => RELEASE.languages[file] === LANGUAGE);
  const files = [...RELEASE.files, ...own];
  const [pack, ...responses] = await Promise.all([RELEASE.tables, ...files].map(download));
  for (const [file, text] of Object.entries(await pack.json())) {
    files.push(file);
    responses.push(new Response(text, { headers: { "content-type": "text/javascript" } }));
  }
  const cache = await caches.open(CACHE);
  // While a file is being replaced, a page that asks for it gets nothing.
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const add = (file, index) => held.has(BASE + file) || cache.put(BASE + file, responses[index]);
  await Promise.all(files.map(add));
  await learnRedirect();
  await skipWaiting();
}

async function dropOlderReleases() {
  if ((await clients.matchAll()).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  // Caches are listed as they were made, and a newer release may be installing just now.
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function cachedPage(url) {
  const cache = await caches.open(CACHE);
  const route = url.split(/[?#]/)[0].slice(BASE.length).replace(/\/?(index)?(\.html)?$/, "");
  const page = await cache.match(`${BASE}${route ? `${route}/` : ""}index.html`);
  return page ?? cache.match(BASE + RELEASE.fallback);
}

// The network comes first: a page older than the server would be told to reload without end.
async function openPage(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, late]).catch(() => null);
  // A proxy answers for a server that is down. JSON is the server's own word, as from /health.
  const isJson = response?.headers.get("content-type")?.includes("json");
  if (response && (response.status < 500 || isJson)) return response;
  return (await cachedPage(request.url)) ?? fresh;
}

async function openFile(request) {
  const own = await caches.match(request.url, { cacheName: CACHE });
  return own ?? (await caches.match(request.url)) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(BASE)) return;
  const file = request.url.slice(BASE.length);
  if (request.mode === "navigate") {
    event.respondWith(openPage(request));
    event.waitUntil(dropOlderReleases());
  } else if (file.startsWith("assets/") || RELEASE.files.includes(file)) {
    event.respondWith(openFile(request));
  }
});
