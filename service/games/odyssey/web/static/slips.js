// Slip entry by keyboard. The table's number brings up its players; Enter moves to the next figure, and stores the slip
// after the last. Keys pressed while a slip is on its way are kept for the next one.
//
// A typist looks at the paper. So when a slip is not stored the desk stops, and takes no key until Escape or a click
// shows that they have looked up. What they typed meanwhile is listed, to be typed again.
import { refresh, request } from "../live.js";
import { all, byId } from "../dom.js";

const ORDER = ["table", "1/objective_points", "1/mov", "2/objective_points", "2/mov"];
const NO_ANSWER = "No answer from the organiser's laptop, so this slip may not be stored. Store it again: it never counts twice.";

const form = () => byId("slip");
const input = (name) => form().elements[name];
let state = "typing"; // or "sending", or "stopped"
let held = []; // the keys pressed in those two

function showPlayers() {
  const number = input("table").value.trim().replace(/^0+/, "");
  const table = all("[data-table]").find((row) => row.dataset.table === number);
  for (const label of form().querySelectorAll("[data-seat]")) {
    label.textContent = table?.dataset[label.dataset.seat] ?? label.dataset.unnamed;
  }
}

// Always in order, even over figures that are there already: they may be left from a slip that was refused.
function enter(from) {
  const level = input("1/objective_points").value.trim() === input("2/objective_points").value.trim();
  const boxes = all("#boxes[open] input", form()).map((box) => box.name);
  const order = level ? [...ORDER, "winner", ...boxes] : ORDER;
  const next = order.includes(from.name) && order[order.indexOf(from.name) + 1];
  if (next) input(next).focus();
  else store();
  if (next === "winner") byId("saved")?.remove(); // it would pass for an answer about this slip
}

async function store() {
  if (state !== "typing") return;
  state = "sending";
  const stored = await send();
  refresh();
  if (form()) showPlayers();
  if (form() && !stored) return stop();
  state = "typing";
  if (!form()) return;
  input("table").focus();
  held.splice(0).forEach(replay);
}

async function send() {
  try {
    const response = await request(location.pathname, { method: "POST", body: new URLSearchParams(new FormData(form())), headers: { Accept: "text/html" } });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const desk = page.getElementById("desk");
    if (desk) {
      if (byId("boxes")?.open) desk.querySelector("#boxes")?.setAttribute("open", "");
      byId("desk").replaceWith(desk);
      return response.redirected;
    }
    complain(response.status >= 500 ? NO_ANSWER : `This slip is not stored. ${page.querySelector("main section p")?.textContent ?? ""}`);
  } catch {
    complain(NO_ANSWER);
  }
  return false;
}

function complain(text) {
  byId("saved")?.remove(); // it spoke of the slip before
  byId("trouble").textContent = text;
}

function stop() {
  state = "stopped";
  byId("stop").hidden = byId("go-on").hidden = false;
  byId("stop").focus();
  listHeld();
  beep();
}

function listHeld() {
  const typed = held.map((key) => (key.length === 1 ? key : { Enter: " ⏎ ", Backspace: "⌫" }[key] ?? " ")).join("").trim();
  byId("held").textContent = typed && `Typed after it, and not stored either: ${typed}`;
}

function goOn() {
  [state, held] = ["typing", []];
  byId("go-on").hidden = true;
  if (document.activeElement.matches("#slip input")) return; // they clicked on it
  (form().querySelector("[aria-invalid]") ?? input("sure") ?? byId("store")).focus();
}

let speaker;
function beep() {
  speaker ??= new AudioContext();
  const tone = new OscillatorNode(speaker, { frequency: 330 });
  tone.connect(new GainNode(speaker, { gain: 0.2 })).connect(speaker.destination);
  tone.start();
  tone.stop(speaker.currentTime + 0.25);
}

function replay(key) {
  const target = document.activeElement;
  if (state !== "typing") held.push(key);
  else if (key === "Enter") enter(target);
  else if (key.endsWith("Tab")) {
    const stops = all("input:not([type=hidden], #boxes *), #store", form());
    stops[stops.indexOf(target) + (key === "Tab" ? 1 : -1)]?.focus();
  } else if (target.type === "text") {
    const [start, end] = [target.selectionStart, target.selectionEnd];
    if (key === "Backspace") target.setRangeText("", start === end ? Math.max(0, start - 1) : start, end, "end");
    else target.setRangeText(key, start, end, "end");
    showPlayers();
  } else if (key === " ") target.click();
}

function hold(event) {
  if (event.key.length > 1 && !["Enter", "Backspace", "Tab"].includes(event.key)) return;
  event.preventDefault();
  held.push(event.key === "Tab" && event.shiftKey ? "Shift+Tab" : event.key);
  if (state !== "stopped") return;
  listHeld();
  if (event.key === "Enter") beep();
}

document.addEventListener("keydown", (event) => {
  if (state === "stopped" && event.key === "Escape") goOn();
  else if (state !== "typing" && !event.ctrlKey && !event.metaKey) hold(event);
  else if (event.key === "Enter" && event.target.matches("#slip input")) {
    event.preventDefault();
    enter(event.target);
  }
});
document.addEventListener("click", (event) => {
  if (state !== "stopped" || !event.target.closest("#slip")) return;
  if (event.detail > 1) return; // the second half of a double click has seen nothing
  if (held.length && event.target.id === "store") event.preventDefault(); // meant for the slip that was typed since
  goOn();
});
document.addEventListener("submit", (event) => {
  if (event.target !== form()) return;
  event.preventDefault();
  store();
});
document.addEventListener("focusin", ({ target }) => target.matches("#slip input") && target.type === "text" && target.select());
document.addEventListener("input", ({ target }) => {
  if (target.name !== "table") return;
  for (const typed of [input("winner"), ...form().querySelectorAll("#boxes input")]) typed.value = ""; // these belonged to another table's slip
  for (const box of form().querySelectorAll("[type=checkbox]")) box.checked = false;
  showPlayers();
});
document.addEventListener("refreshed", () => {
  const moved = byId("tables").dataset.pairings !== (form() ? input("pairings").value : "");
  if (moved && state === "typing" && !(form() && input("table").value)) location.reload();
  else if (form()) showPlayers();
});
if (form()) showPlayers();
