// The scoring page: what the player does changes the queue, and every change draws the page again from the state.
import { refresh } from "../../live.js";
import { all, byId } from "../../scoring/dom.js";
import { lockedOut, send } from "../../scoring/sending.js";
import { newTap, newUndo, turnOf, withFields } from "../../scoring/tap.js";
import { drawBoard, valueOf } from "./board.js";
import { eventOf, eventOfButton, isDeploymentOf, isMeasurement } from "./events.js";
import { drawTaps } from "./history.js";
import { currentState, queue } from "./state.js";

const DOUBLE_TAP_MS = 600;
const FINGER_PX = 20;

let undone;
let timeUpStamp; // of when Time is up was pressed: the other phone may end that turn while it is being confirmed
let lastPress = { what: null, time: 0 };

function isDoubleTap(what) {
  if (what === lastPress.what && Date.now() - lastPress.time < DOUBLE_TAP_MS) return true;
  lastPress = { what, time: Date.now() };
  return false;
}

// Answering in one of these panels removes it, and another button slides under the second half of a double tap.
let lastInPanel;
function dropSlippedTap(event) {
  const inPanel = event.target.closest("#refused, #alerts, #recent");
  const isSameSpot = lastInPanel && Math.hypot(event.clientX - lastInPanel.clientX, event.clientY - lastInPanel.clientY) < FINGER_PX;
  if (!inPanel && isSameSpot && event.timeStamp - lastInPanel.timeStamp < DOUBLE_TAP_MS) {
    event.preventDefault();
    event.stopPropagation();
  }
  lastInPanel = inPanel && event.detail ? event : undefined; // a key has no `detail`, and no spot
}
document.addEventListener("click", dropSlippedTap, { capture: true });

const stampNow = () => ({ turn: currentState().turn, seen: currentState().seq });

function enqueue({ id, label, fields }, stamp = stampNow()) {
  undone = undefined;
  queue.write("done", []);
  queue.add(withFields({ id, label, fields }, { ...stamp, tapped_by: currentState().player ?? "" }));
  send();
}

const act = {
  undo(tap) {
    if (!tap || isDoubleTap("undo")) return;
    undone = tap;
    queue.write("done", []);
    const endsItToo = (other) => other.id !== tap.id && eventOf(other).type === "turn_ended" && turnOf(other) === tap.turn;
    queue.takeBack(newUndo(tap), { reopens: tap.ends === "turn" && !queue.waiting.some(endsItToo) ? tap.turn : undefined });
    send();
  },
  confirm(asked) {
    const isLate = asked.question.code === "late"; // one answer does for all the marks of that turn
    const alike = queue.waiting.filter((tap) => tap.id === asked.id || (isLate && isMeasurement(eventOf(tap)) && turnOf(tap) === turnOf(asked)));
    const answer = isLate ? { turn: currentState().storedTurn } : { confirmed: "yes" };
    for (const { id } of alike) queue.update(id, ({ question, ...tap }) => withFields(tap, answer));
    send();
  },
  discard(tap) {
    if (isDoubleTap("refused")) return;
    if (tap.question?.code === "maybe_same_turn") queue.takeBack(newUndo(tap), { reopens: turnOf(tap) });
    else queue.discard(tap.id);
    send();
  },
  // An End turn is for its own turn, and never ends another.
  sendAgain(taps) {
    if (isDoubleTap("refused")) return;
    for (const tap of taps) enqueue(tap, eventOf(tap).type === "turn_ended" ? {} : { turn: currentState().turn });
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

function mark(control) {
  const { name, unit } = control.closest("label").dataset;
  const where = control.selectedOptions?.[0].text ?? (control.checked ? "On the hill" : "Off the hill");
  const place = valueOf(control) ? [["units", control.value]] : [];
  enqueue(newTap(`${name}, ${where}`, [["with", control.form.querySelector("button").value], ["moved", unit], ...place]));
}

function press(button, stamp) {
  const { form } = button;
  const fields = [...new FormData(form), ["with", button.value]].filter(([name]) => !(button.formNoValidate && name === "damage"));
  const replaced = form.matches(".deployment") ? queue.refused.filter((tap) => isDeploymentOf(eventOfButton(button).player, eventOf(tap))) : [];
  enqueue(newTap([form.dataset.about, button.textContent].filter(Boolean).join(", "), fields), stamp);
  for (const tap of replaced) queue.discard(tap.id);
  const typedHere = all("input", form).map((control) => control.id);
  changeDrafts((drafts) => Object.fromEntries(Object.entries(drafts).filter(([id]) => !typedHere.includes(id))));
  form.closest("details")?.removeAttribute("open");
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
  if (button.matches(".time-up")) askAboutTimeUp();
  else if (!form.matches(".measurement") && !isDoubleTap(button.value)) press(button);
});

function askAboutTimeUp() {
  timeUpStamp = stampNow();
  byId("time-up").showModal();
}

function confirmTimeUp(event) {
  event.preventDefault();
  byId("time-up").close();
  const button = document.querySelector(".time-up");
  if (event.submitter.value === "end" && button && !currentState().ending) press(button, timeUpStamp);
}

document.addEventListener("input", ({ target }) => {
  if (target.closest(".measurement")) mark(target);
  else if (target.closest(".tap")) changeDrafts((drafts) => ({ ...drafts, [target.id]: valueOf(target) }));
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
