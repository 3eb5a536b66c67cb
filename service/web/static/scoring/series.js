// The scoring page of a series. The laptop says which buttons work, and each button says how the taps that the laptop
// has not answered for change that.
import { all, byId, counted, fill, setValue, valueOf } from "../dom.js";
import { currentState, dropDrafts, enqueue, keepDraft, start } from "./page.js";
import { queue } from "./state.js";
import { eventOfButton, hasAll, newTap, turnOf, values } from "./tap.js";

const eventOf = (tap) => JSON.parse(values(tap, "with")[0] ?? "{}");

function isOffered(button, state) {
  const { open, after, until, same, forGood } = JSON.parse(button.dataset.forecast);
  const own = eventOfButton(button);
  const concerns = ({ event }) => same.every((name) => !(name in event) || event[name] === own[name]);
  let offered = open;
  for (const { event } of state.taps.filter((tap) => tap.undoing && !tap.ahead && concerns(tap)).reverse()) {
    if (until.includes(event.type) || after.includes(event.type)) offered = until.includes(event.type);
  }
  for (const tap of state.counting.filter((tap) => tap.ahead)) {
    if (concerns(tap) && forGood.includes(tap.event.type)) return false;
    if (concerns(tap) && after.includes(tap.event.type)) offered = true;
    else if ((concerns(tap) && until.includes(tap.event.type)) || tap.ends === "play") offered = false;
  }
  return offered;
}

function isOnOffer(tap) {
  const state = currentState();
  if (state.endsTurn(tap) && turnOf(tap) < state.turn) return false;
  return all(".tap button:not([hidden])").some((button) => hasAll(eventOf(tap), eventOfButton(button)));
}

let firstSeq;

function draw(state) {
  firstSeq ??= state.seq;
  if (state.seq > firstSeq) byId("done")?.classList.add("old");
  const ahead = state.turn - state.storedTurn;
  fill(byId("ahead"), ahead > 0 ? `, and ${counted(ahead, byId("ahead").dataset.noun)} on` : "");
  byId("controls").classList.toggle("behind", state.waiting.length > 0 && !byId("offline").hidden);
  for (const form of all(".tap")) {
    const buttons = all("button", form);
    for (const button of buttons) button.hidden = !isOffered(button, state);
    const waiting = state.counting.filter((tap) => tap.waiting && buttons.some((button) => hasAll(tap.event, eventOfButton(button))));
    fill(form.querySelector(".waiting"), waiting.length ? `Not sent yet: ${waiting.map((tap) => tap.text).join("; ")}` : "");
  }
  for (const control of all(".tap :is(input, select)").filter(({ id }) => id in state.drafts)) setValue(control, state.drafts[control.id]);
  for (const fold of all("#controls details").filter(({ id }) => id in state.drafts)) fold.open = state.drafts[fold.id];
  document.dispatchEvent(new CustomEvent("drawn", { detail: state })); // for the game's own script
}

// What was chosen in the row, in words.
function answers(form) {
  const chosen = all("input:not([type=checkbox]), input:checked, select", form).filter((control) => control.value);
  return chosen.map((control) => [control.labels[0].textContent.trim(), control.type !== "checkbox" && (control.selectedOptions?.[0].text ?? control.value)].filter(Boolean).join(": "));
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (!form.matches(".tap")) return;
  event.preventDefault();
  if (button.hidden || (button.dataset.question && !confirm(button.dataset.question))) return;
  const asks = "asks" in button.dataset;
  const label = [button.dataset.words, ...(asks ? answers(form) : [])].join(", ");
  enqueue(newTap(label, [...(asks ? new FormData(form) : []), ["with", button.value]]));
  for (const tap of queue.refused.filter((tap) => values(tap, "with")[0] === button.value)) queue.discard(tap.id); // this is its second try
  if (!asks) return;
  form.reset();
  dropDrafts(form);
});

document.addEventListener("input", ({ target }) => target.closest(".tap") && keepDraft(target.id, valueOf(target)));
document.addEventListener("change", ({ target }) => target.form?.matches(".tap[data-on-choice]") && target.value && target.form.requestSubmit(target.form.querySelector("button")));
document.addEventListener("toggle", ({ target }) => target.closest("#controls") && keepDraft(target.id, target.open), { capture: true });

start({
  eventOf,
  draw,
  isOnOffer,
  asksIfLate: true,
  sharesAnswer: (tap) => !currentState().endsTurn(tap),
  movesButtons: true,
});
