// Slip entry by keyboard. The table's number brings up its players; Enter moves to the next figure, and stores the slip
// after the last. Keys pressed while a slip is on its way are kept for the next one.
import { refresh, request } from "./live.js";

const ORDER = ["table", "1/objective_points", "1/mov", "2/objective_points", "2/mov"];

const form = () => document.getElementById("slip");
const input = (name) => form().elements[name];
let typedAhead = null; // the keys since a slip was sent, or null when none is on its way

function showPlayers() {
  const number = input("table").value.trim().replace(/^0+/, "");
  const table = [...document.querySelectorAll("[data-table]")].find((row) => row.dataset.table === number);
  for (const label of form().querySelectorAll("[data-seat]")) {
    const seat = label.dataset.seat;
    label.textContent = table?.dataset[seat === "1" ? "first" : "second"] ?? `Player ${seat}`;
  }
}

// Always in order, even over figures that are there already: they may be left from a slip that was refused.
function enter(from) {
  const level = input("1/objective_points").value.trim() === input("2/objective_points").value.trim();
  const order = level ? [...ORDER, "winner"] : ORDER;
  const next = order.includes(from.name) && order[order.indexOf(from.name) + 1];
  if (next) input(next).focus();
  else store();
}

async function store() {
  if (typedAhead) return;
  typedAhead = [];
  let stored = false;
  try {
    const response = await request(location.pathname, { method: "POST", body: new URLSearchParams(new FormData(form())), headers: { Accept: "text/html" } });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const desk = page.getElementById("desk");
    if (desk) document.getElementById("desk").replaceWith(desk);
    else complain(page.querySelector("main section p")?.textContent ?? "The slip was not stored.");
    stored = Boolean(desk) && response.redirected;
  } catch {
    complain("No answer from the organiser's laptop. Press Store again: a slip is never stored twice.");
  }
  const keys = typedAhead;
  typedAhead = null;
  if (!form()) return;
  form().querySelector("[autofocus]")?.focus();
  showPlayers();
  refresh();
  if (stored) keys.forEach(replay);
}

function complain(text) {
  Object.assign(document.getElementById("trouble"), { textContent: text, hidden: false });
}

function replay(key) {
  const target = document.activeElement;
  if (typedAhead) typedAhead.push(key);
  else if (key === "Enter") enter(target);
  else {
    target.value = key === "Backspace" ? target.value.slice(0, -1) : target.value + key;
    showPlayers();
  }
}

document.addEventListener("keydown", (event) => {
  if (typedAhead && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    if (event.key.length === 1 || ["Enter", "Backspace"].includes(event.key)) typedAhead.push(event.key);
  } else if (event.key === "Enter" && event.target.matches("#slip input")) {
    event.preventDefault();
    enter(event.target);
  }
});
document.addEventListener("submit", (event) => {
  if (event.target !== form()) return;
  event.preventDefault();
  store();
});
document.addEventListener("focusin", ({ target }) => target.matches("#slip [inputmode]") && target.select());
document.addEventListener("input", ({ target }) => {
  if (target.name !== "table") return;
  input("winner").value = ""; // these belonged to another table's slip
  for (const box of form().querySelectorAll("[type=checkbox]")) box.checked = false;
  showPlayers();
});
document.addEventListener("refreshed", () => {
  const moved = document.getElementById("tables").dataset.pairings !== (form() ? input("pairings").value : "");
  if (moved && !(form() && input("table").value)) location.reload();
  else if (form()) showPlayers();
});
if (form()) showPlayers();
