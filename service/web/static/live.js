// Keeps the page's [data-live] regions fresh, by asking for the same page with its ETag.

const POLL_MS = 3000;
const TIMEOUT_MS = 8000;

let etag = document.documentElement.dataset.etag;
let latestRequest = 0;
// What the server last sent for each element. The live DOM differs as soon as somebody types or a clock ticks.
const served = new WeakMap();
const record = (root) => root.querySelectorAll("[data-live], [data-part]").forEach((part) => served.set(part, part.outerHTML));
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
    if (html && thisRequest === latestRequest) show(new DOMParser().parseFromString(html, "text/html"));
    if ([401, 403].includes(response.status)) location.reload(); // to say that this takes a new sign-in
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
  for (const region of document.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(region.id);
    if (!fresh || served.get(fresh) === served.get(region)) continue;
    // A part that has not changed stays, with whatever is half typed into it.
    for (const part of fresh.querySelectorAll("[data-part]")) {
      const old = document.getElementById(part.id);
      if (old && served.get(old) === served.get(part)) part.replaceWith(old);
    }
    region.replaceWith(fresh);
  }
  if (focusedKey && document.activeElement !== focused) {
    const twin = focused.isConnected ? focused : [...document.querySelectorAll(focused.tagName)].find((other) => identity(other) === focusedKey);
    twin?.focus({ preventScroll: true });
  }
  document.dispatchEvent(new Event("refreshed"));
}

function identity(element) {
  return element?.id || element?.getAttribute("href") || element?.getAttribute("value") || element?.name;
}

async function poll() {
  if (!document.hidden) await refresh();
  setTimeout(poll, POLL_MS);
}

if (etag && document.querySelector("[data-live]")) {
  setTimeout(poll, POLL_MS);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}
