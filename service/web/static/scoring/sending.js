// Sends the taps of every match in order, from whichever page is open. The laptop stores an id once, so a dropped
// connection, a reload or a second tab doubles nothing.
import { request } from "../live.js";
import { announce, Queue } from "./queue.js";
import { targetOf } from "./tap.js";

const RETRY_MS = 2000;
const QUESTIONS = ["maybe_repeat", "maybe_scored", "maybe_same_turn", "clash", "late"];
// These say nothing about the tap itself, so it keeps its place.
const worthRetrying = (status, code) =>
  status >= 500 || [401, 408, 429].includes(status) || ["stale_form", "stale_version", "other_match"].includes(code);

// The matches that this sign-in cannot write to. They are tried again when the player comes back to the page.
export const lockedOut = new Set();
let sending = false;

export function keepSending() {
  setInterval(send, RETRY_MS);
  window.addEventListener("online", send);
  document.addEventListener("visibilitychange", () => lockedOut.clear());
  send();
}

export async function send() {
  if (sending) return;
  sending = true;
  try {
    for (const queue of Queue.all()) if (next(queue) && !lockedOut.has(queue.path)) await sendAll(queue);
  } catch {
    document.getElementById("offline").hidden = false;
  } finally {
    sending = false;
  }
}

// A question holds up the taps behind it, since their order matters.
function next(queue) {
  const [tap] = queue.waiting;
  return tap?.question ? undefined : tap;
}

async function sendAll(queue) {
  const ready = await request(`${queue.path}/ready`, { redirect: "error" });
  const { csrf } = await ready.json(); // a wifi login page is no answer: this throws
  document.getElementById("offline").hidden = ready.status < 500;
  if ([401, 403, 404].includes(ready.status)) {
    lockedOut.add(queue.path);
    announce();
  }
  if (!ready.ok) return;
  for (let tap; (tap = next(queue)); ) if (!(await deliver(queue, tap, csrf))) break;
  document.dispatchEvent(new Event("sent"));
}

// Returns whether the laptop has answered for the tap.
async function deliver(queue, tap, csrf) {
  queue.update(tap.id, (waiting) => ({ ...waiting, tried: true }));
  const body = new URLSearchParams([...tap.fields, ["id", tap.id], ["csrf", csrf]]);
  const response = await request(queue.path, { method: "POST", body, redirect: "error" });
  if (response.status === 204) {
    queue.markSent(tap);
    return true;
  }
  const { code, detail } = await response.json();
  if (worthRetrying(response.status, code)) return false;
  const isUndone = queue.waiting.some((other) => targetOf(other) === tap.id);
  if (code === "done_already") queue.markDone(tap);
  else if (QUESTIONS.includes(code) && !isUndone) queue.update(tap.id, (waiting) => ({ ...waiting, tried: false, question: { code, detail } }));
  else queue.markRefused(tap, detail);
  return true;
}
