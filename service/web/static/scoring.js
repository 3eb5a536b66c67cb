// Every tap gets an id and goes into a queue in localStorage, and leaves it only when the server has answered for it.
// The server stores an id once, so a dropped connection, a reload or a second tab loses and doubles nothing.
import { refresh, request } from "./live.js";

const RETRY_MS = 2000;
const DOUBLE_TAP_MS = 600;
// These pass once the phone is signed in again or the laptop has recovered, so the tap keeps its place.
const worthRetrying = (status, code) =>
  status >= 500 || [401, 408, 429].includes(status) || ["stale_form", "stale_version", "other_match"].includes(code);

const stored = (name) => ({
  read: () => JSON.parse(localStorage.getItem(`${name} ${location.pathname}`) ?? "[]"),
  change(how) {
    localStorage.setItem(`${name} ${location.pathname}`, JSON.stringify(how(this.read())));
    draw();
  },
});
const queue = stored("queue");
const refused = stored("refused");
const mine = stored("mine"); // both players may have scanned the slip, and each undoes only their own taps
const element = (id) => document.getElementById(id);
// crypto.randomUUID needs HTTPS, which a venue's network lacks.
const newId = () => [...crypto.getRandomValues(new Uint8Array(12))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

let sending = false;
const answered = [];

const drafts = new Map(); // where units stand, chosen but not yet recorded; by the unit's label
let undone = "";

const field = (tap, name) => tap.fields.find(([key]) => key === name)?.[1];
const endsTurn = (tap) => Boolean(field(tap, "with")?.includes('"turn_ended"'));

// Taps that the page does not show yet, whether or not the server has them.
function unseen() {
  const shown = element("score").dataset.stored.split(" ");
  return [...answered, ...queue.read()].filter((tap) => !shown.includes(tap.id));
}

// The turn at the table, which is ahead of the server's while taps wait.
function turn() {
  const taps = unseen();
  return Number(element("score").dataset.turn) + taps.filter(endsTurn).length - taps.filter((tap) => tap.reopensTurn).length;
}

function enqueue(label, fields, more = {}) {
  const tap = { id: newId(), label, fields: [...fields, ["turn", turn()]], ...more };
  undone = more.undoes ? `Undone: ${more.undoes}` : "";
  mine.change((taps) => [...taps, { id: tap.id, label, endsTurn: endsTurn(tap) }]);
  queue.change((taps) => [...taps, tap]);
  send();
}

async function send() {
  if (sending) return;
  sending = true;
  const before = answered.length;
  try {
    for (let tap; (tap = queue.read()[0]); ) {
      queue.change((taps) => taps.map((other) => (other.id === tap.id ? { ...other, tried: true } : other)));
      const body = new URLSearchParams([...tap.fields, ["id", tap.id], ["csrf", element("score").dataset.csrf]]);
      const response = await request(location.pathname, { method: "POST", body, redirect: "error" });
      if (response.status === 204) {
        answered.push(tap);
        refused.change((notes) => notes.filter((note) => !note.startsWith(`${tap.label}:`)));
      } else {
        const problem = await response.json(); // a wifi login page is no answer: this throws, and the tap stays
        if (worthRetrying(response.status, problem.code)) break;
        refused.change((notes) => [...notes, `${tap.label}: not stored. ${problem.detail}`]);
      }
      queue.change((taps) => taps.filter((other) => other.id !== tap.id));
    }
    if (answered.length > before) await refresh();
  } catch {
    element("offline").hidden = false;
  } finally {
    sending = false;
  }
}

function latestUndoable() {
  const taps = unseen();
  const gone = taps.map((tap) => field(tap, "undo"));
  const actions = taps.filter((tap) => !field(tap, "undo")).map((tap) => tap.id);
  const latest = [...element("score").dataset.undoable.split(" "), ...actions].filter((id) => id && !gone.includes(id)).pop();
  return mine.read().find((tap) => tap.id === latest);
}

function undo() {
  const target = latestUndoable();
  if (!target || isDoubleTap("undo")) return;
  if (queue.read().some((tap) => tap.id === target.id && !tap.tried)) {
    undone = `Undone: ${target.label}`;
    queue.change((taps) => taps.filter((tap) => tap.id !== target.id));
  } else {
    enqueue("Undo", [["undo", target.id]], { undoes: target.label, reopensTurn: target.endsTurn });
  }
}

function draw() {
  const taps = queue.read();
  const waiting = taps.length ? `${taps.length} waiting to be sent. ${undone || `Latest: ${taps.at(-1).label}`}` : undone;
  if (element("queue").textContent !== waiting) element("queue").textContent = waiting;
  if (element("turn")) element("turn").textContent = turn();
  element("undo").disabled = !latestUndoable();
  const queued = taps.map((tap) => field(tap, "with"));
  for (const button of document.querySelectorAll(".tap button")) button.classList.toggle("queued", queued.includes(button.value));
  if (element("refused").children.length !== refused.read().length) element("refused").replaceChildren(...refused.read().map(refusalNote));
}

function refusalNote(text, position) {
  const note = Object.assign(document.createElement("p"), { className: "notice bad", textContent: `${text} ` });
  const dismiss = Object.assign(document.createElement("button"), { className: "link", textContent: "Dismiss" });
  dismiss.addEventListener("click", () => refused.change((notes) => notes.filter((_, other) => other !== position)));
  note.append(dismiss);
  return note;
}

let lastTap = { value: null, time: 0 };
function isDoubleTap(value) {
  if (value === lastTap.value && Date.now() - lastTap.time < DOUBLE_TAP_MS) return true;
  lastTap = { value, time: Date.now() };
  return false;
}

function tapped(form, button) {
  const fields = [...new FormData(form), ["with", button.value]].filter(([name]) => !(button.formNoValidate && name === "damage"));
  enqueue([form.dataset.about, button.textContent].filter(Boolean).join(", "), fields);
  if (form.querySelector(".placements label")) drafts.clear();
  else form.reset(); // a deployment is a secret, and the opponent may be handed the phone next
  form.closest("details")?.removeAttribute("open");
}

const placements = () => [...document.querySelectorAll(".placements :is(input, select)")];
const unitOf = (control) => control.closest("label").dataset.unit;
const setting = (control) => (control.type === "checkbox" ? "checked" : "value");

document.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (!form.matches(".tap")) return;
  event.preventDefault();
  if (isDoubleTap(button.value)) return;
  const unrecorded = form.matches(".turn") && drafts.size && placements()[0]?.form;
  if (unrecorded) tapped(unrecorded, unrecorded.querySelector("button"));
  tapped(form, button);
});
document.addEventListener("change", ({ target }) => {
  if (placements().includes(target)) drafts.set(unitOf(target), target[setting(target)]);
});

element("undo").addEventListener("click", undo);
document.addEventListener("refreshed", () => {
  for (const control of placements()) if (drafts.has(unitOf(control))) control[setting(control)] = drafts.get(unitOf(control));
  draw();
});
window.addEventListener("online", send);
window.addEventListener("storage", draw);
setInterval(send, RETRY_MS);
document.querySelector(".outbox").prepend(element("offline")); // in sight, however far down the page is
element("elsewhere").hidden = !Object.entries(localStorage).some(
  ([key, taps]) => key.startsWith("queue ") && key !== `queue ${location.pathname}` && taps !== "[]",
);
draw();
send();
