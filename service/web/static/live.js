// Keeps the page's [data-live] regions and its tabs fresh, by asking for the same page with its ETag. A page that stands
// in for one that could not be shown, marked [data-awaiting], asks until it can be.

const POLL_MS = 3000;
const TIMEOUT_MS = 8000;
const REGIONS = "header nav, [data-live]";
const GONE = [401, 403, 404];

const awaiting = Number(document.querySelector("[data-awaiting]")?.dataset.awaiting); // the status that it got
let etag = awaiting ? "none" : document.documentElement.dataset.etag;
let latestRequest = 0;
// What the server last sent for each element. The live DOM differs as soon as somebody types or a clock ticks.
const served = new WeakMap();
const record = (root) => root.querySelectorAll(`${REGIONS}, [data-part]`).forEach((part) => served.set(part, part.outerHTML));
record(document);

export function request(url, options) {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), TIMEOUT_MS);
  return fetch(url, { ...options, cache: "no-store", signal: abort.signal });
}

export async function refresh() {
  const thisRequest = ++latestRequest;
  let connected = false;
  try {
    const response = await request(location.pathname + location.search, { headers: { "If-None-Match": `"${etag}"` } });
    connected = response.status < 500;
    const html = response.status === 200 && (await response.text());
    const newlyGone = GONE.includes(response.status) && response.status !== awaiting;
    if (newlyGone || (html && awaiting)) location.reload(); // another page altogether, with its own scripts
    else if (html && thisRequest === latestRequest) show(new DOMParser().parseFromString(html, "text/html"));
  } catch {
    connected = false;
  }
  document.getElementById("offline").hidden = connected;
}

function show(page) {
  etag = page.documentElement.dataset.etag;
  record(page);
  const focused = document.activeElement;
  const focusedKey = identity(focused);
  document.title = page.title;
  if (shape(page) === shape(document)) {
    const fresh = page.querySelectorAll(REGIONS);
    document.querySelectorAll(REGIONS).forEach((region, at) => update(region, fresh[at]));
  } else {
    for (const part of ["header", "main"]) document.querySelector(part)?.replaceWith(page.querySelector(part));
  }
  if (focusedKey && document.activeElement !== focused) {
    const twin = focused.isConnected ? focused : [...document.querySelectorAll(focused.tagName)].find((other) => identity(other) === focusedKey);
    twin?.focus({ preventScroll: true });
  }
  document.dispatchEvent(new Event("refreshed"));
}

// One address can show different things, such as the tables during a round and the standings once they are final.
function shape(page) {
  return [...page.querySelectorAll(REGIONS)].map((region) => region.id).join(" ");
}

function update(region, fresh) {
  if (!region.isConnected || served.get(fresh) === served.get(region)) return;
  // A part that has not changed stays, with whatever is half typed into it.
  for (const part of fresh.querySelectorAll("[data-part]")) {
    const old = document.getElementById(part.id);
    if (old && served.get(old) === served.get(part)) part.replaceWith(old);
  }
  region.replaceWith(fresh);
}

function identity(element) {
  return element?.id || element?.getAttribute("href") || element?.getAttribute("value") || element?.name;
}

async function poll() {
  if (!document.hidden) await refresh();
  setTimeout(poll, POLL_MS);
}

if (etag && document.querySelector("[data-live], [data-awaiting]")) {
  setTimeout(poll, POLL_MS);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}
