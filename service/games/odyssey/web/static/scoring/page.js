// The scoring page: what the player does changes the queue, and every change draws the page again from the state.
import { refresh } from "../../live.js";
import { all, byId } from "../../scoring/dom.js";
import { lockedOut, send } from "../../scoring/sending.js";
import { newTap, newUndo, withFields } from "../../scoring/tap.js";
import { drawBoard, eventOfButton, isUnrecorded, placements, valueOf } from "./board.js";
import { eventOf, isDeploymentOf } from "./events.js";
import { drawTaps } from "./history.js";
import { currentState, queue } from "./state.js";

const DOUBLE_TAP_MS = 600;

let undone;
let lastPress = { what: null, time: 0 };

function isDoubleTap(what) {
  if (what === lastPress.what && Date.now() - lastPress.time < DOUBLE_TAP_MS) return true;
  lastPress = { what, time: Date.now() };
  return false;
}

function enqueue({ id, label, fields, undoes }) {
  const { turn, seq } = currentState();
  undone = undefined;
  queue.add(withFields({ id, label, fields, undoes }, { turn, seen: seq }));
  send();
}

const act = {
  undo(tap) {
    if (!tap || isDoubleTap("undo")) return;
    undone = tap;
    queue.takeBack(newUndo(tap), { reopensTurn: tap.ends === "turn" });
    send();
  },
  confirm({ id }) {
    queue.update(id, ({ question, ...tap }) => withFields(tap, { confirmed: "yes" }));
    send();
  },
  discard(tap) {
    if (!isDoubleTap("refused")) queue.discard(tap.id);
    send();
  },
  sendAgain(taps) {
    if (!isDoubleTap("refused")) taps.forEach(enqueue);
  },
};

function draw() {
  const state = currentState();
  if (byId("turn")) byId("turn").textContent = state.ending ? "" : ` · Turn ${state.turn}`;
  if (byId("verdict")) byId("verdict").hidden = state.taps.some((tap) => tap.undoing);
  byId("behind").classList.toggle("shown", state.scoreIsBehind);
  drawBoard(state);
  drawTaps(state, act, undone);
}

function labelOf(form, button) {
  if (!form.matches(".measurement")) return [form.dataset.about, button.textContent].filter(Boolean).join(", ");
  const where = (control) => (control.selectedOptions ? ` in ${control.selectedOptions[0].text}` : "");
  const units = placements(form).filter(valueOf).map((control) => control.closest("label").dataset.name + where(control));
  return `${form.dataset.about}: ${units.join(", ") || "nobody"}`;
}

function press(button) {
  const { form } = button;
  const fields = [...new FormData(form), ["with", button.value]].filter(([name]) => !(button.formNoValidate && name === "damage"));
  const replaced = form.matches(".deployment") ? queue.refused.filter((tap) => isDeploymentOf(eventOfButton(button).player, eventOf(tap))) : [];
  enqueue(newTap(labelOf(form, button), fields));
  for (const tap of replaced) queue.discard(tap.id);
  const typedHere = all("input, select", form).map((control) => control.id);
  changeDrafts((drafts) => Object.fromEntries(Object.entries(drafts).filter(([id]) => !typedHere.includes(id))));
  form.closest("details")?.removeAttribute("open");
}

// What the screen shows of the hill or the zones is what the End Phase scores.
function endPhase(button) {
  for (const form of all(".measurement")) if (isUnrecorded(form, currentState())) press(form.querySelector("button"));
  press(button);
}

function changeDrafts(how) {
  queue.write("drafts", how(queue.read("drafts", {})));
  draw();
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (form.closest("#time-up")) return confirmTimeUp(event);
  if (!form.matches(".tap")) return;
  event.preventDefault();
  if (button.matches(".time-up")) byId("time-up").showModal();
  else if (!isDoubleTap(button.value)) (form.matches(".turn") ? endPhase : press)(button);
});

function confirmTimeUp(event) {
  event.preventDefault();
  byId("time-up").close();
  const button = document.querySelector(".time-up");
  if (event.submitter.value === "end" && button && !currentState().ending) endPhase(button);
}

document.addEventListener("input", ({ target }) => {
  if (target.closest(".tap")) changeDrafts((drafts) => ({ ...drafts, [target.id]: valueOf(target) }));
});
document.addEventListener("click", ({ target }) => target.id === "undo" && act.undo(currentState().toUndo));

// Without HTTPS nothing can keep a page for use offline, and a phone sends only while one is open.
window.addEventListener("beforeunload", (event) => {
  const isSending = queue.waiting.length && !lockedOut.has(queue.path);
  if (isSending || !byId("offline").hidden) event.preventDefault();
});

document.addEventListener("taps", draw);
document.addEventListener("refreshed", draw);
document.addEventListener("sent", refresh);
window.addEventListener("offline", refresh);
queue.write("about", { title: byId("stored").dataset.title });
queue.write("sent", queue.sent.filter((tap) => tap.sentAt > performance.timeOrigin)); // the page came with the others
draw();
