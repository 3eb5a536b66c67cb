// Every tap gets an id and goes into a queue in localStorage, and leaves it only when the server has answered for it.
// The server stores an id once, so a dropped connection, a reload or a second tab loses and doubles nothing.
import { refresh, request } from "./live.js";

const RETRY_MS = 2000;
const DOUBLE_TAP_MS = 600;
// These pass once the phone is signed in again or the laptop has recovered, so the tap keeps its place.
const worthRetrying = (status, code) => status >= 500 || [401, 408, 429].includes(status) || ["stale_form", "other_match"].includes(code);

const stored = (name) => ({
  read: () => JSON.parse(localStorage.getItem(`${name} ${location.pathname}`) ?? "[]"),
  change(how) {
    localStorage.setItem(`${name} ${location.pathname}`, JSON.stringify(how(this.read())));
    draw();
  },
});
const queue = stored("queue");
const refused = stored("refused");
const element = (id) => document.getElementById(id);
// crypto.randomUUID needs HTTPS, which a venue's network lacks.
const newId = () => [...crypto.getRandomValues(new Uint8Array(12))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

let sending = false;
let answered = []; // taps that the server has, and that the page does not show yet

function enqueue(label, fields) {
  queue.change((taps) => [...taps, { id: newId(), label, fields }]);
  send();
}

async function send() {
  if (sending) return;
  sending = true;
  try {
    for (let tap; (tap = queue.read()[0]); ) {
      queue.change((taps) => taps.map((other) => (other.id === tap.id ? { ...other, tried: true } : other)));
      const body = new URLSearchParams([...tap.fields, ["id", tap.id], ["csrf", element("score").dataset.csrf]]);
      const response = await request(location.pathname, { method: "POST", body, redirect: "error" });
      if (response.status === 204) {
        answered.push(tap);
      } else {
        const problem = await response.json(); // a wifi login page is no answer: this throws, and the tap stays
        if (worthRetrying(response.status, problem.code)) break;
        refused.change((notes) => [...notes, `${tap.label}: not stored. ${problem.detail}`]);
      }
      queue.change((taps) => taps.filter((other) => other.id !== tap.id));
    }
    if (answered.length) await refresh();
  } catch {
    element("offline").hidden = false;
  } finally {
    sending = false;
  }
}

const field = (tap, name) => tap.fields.find(([key]) => key === name)?.[1];

function latestUndoable() {
  const taps = [...answered, ...queue.read()];
  const undone = taps.map((tap) => field(tap, "undo"));
  const actions = taps.filter((tap) => !field(tap, "undo")).map((tap) => tap.id);
  const ids = [...element("score").dataset.undoable.split(" "), ...actions];
  return ids.filter((id) => id && !undone.includes(id)).pop();
}

function undo() {
  const id = latestUndoable();
  const neverSent = queue.read().some((tap) => tap.id === id && !tap.tried);
  if (neverSent) queue.change((taps) => taps.filter((tap) => tap.id !== id));
  else enqueue("Undo", [["undo", id]]);
}

function draw() {
  const taps = queue.read();
  const waiting = taps.length ? `${taps.length} waiting to be sent. Latest: ${taps.at(-1).label}` : "";
  if (element("queue").textContent !== waiting) element("queue").textContent = waiting;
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
document.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (!form.matches(".tap")) return;
  event.preventDefault();
  if (button.value === lastTap.value && Date.now() - lastTap.time < DOUBLE_TAP_MS) return;
  lastTap = { value: button.value, time: Date.now() };
  const fields = [...new FormData(form), ["with", button.value]].filter(([name]) => !(button.formNoValidate && name === "damage"));
  enqueue([form.dataset.about, button.textContent].filter(Boolean).join(", "), fields);
  if (form.elements.damage) form.reset();
  form.closest("details")?.removeAttribute("open"); // the opponent may be handed the phone next
});

element("undo").addEventListener("click", undo);
document.addEventListener("refreshed", () => {
  answered = [];
  draw();
});
window.addEventListener("online", send);
window.addEventListener("storage", draw);
setInterval(send, RETRY_MS);
draw();
send();
