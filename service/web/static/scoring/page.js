// A scoring page: what the player does changes the queue, and every change draws the page again from the state.
import { refresh } from "../live.js";
import { all, byId } from "../dom.js";
import { drawTaps } from "./history.js";
import { lockedOut, send } from "./sending.js";
import { queue, stateOf } from "./state.js";
import { newUndo, turnOf, withFields } from "./tap.js";

const DOUBLE_TAP_MS = 600;
const FINGER_PX = 20;

// What a game's own script gives to `start`:
//   eventOf(tap)            the tap in the shape of a stored event
//   draw(state)             sets the board from the state
//   isOnOffer(tap)          whether the board, as it is drawn, would take the tap
//   sharesAnswer(tap)       whether one answer about lateness does for it and for all like it in its turn
//   asksIfLate              optional: whether a tap that is sent again keeps its turn, for the laptop to ask about
//   movesButtons            optional: whether a tap may put another button in the place of the one pressed
//   isReplaced(tap, later)  optional: whether later taps include a stored one
let game;
let undone;
let lastPress = { what: null, time: 0 };
let lastClick;

export const currentState = () => stateOf(game);
export const stampNow = () => ({ turn: currentState().turn, seen: currentState().seq });

export function isDoubleTap(what) {
  if (what === lastPress.what && Date.now() - lastPress.time < DOUBLE_TAP_MS) return true;
  lastPress = { what, time: Date.now() };
  return false;
}

// Answering in a panel removes it, and another button slides under the second half of a double tap.
function dropSlippedTap(event) {
  const { clientX: x, clientY: y, timeStamp, target } = event;
  const click = { x, y, timeStamp, inPanel: Boolean(target.closest("#refused, #alerts, #recent")), onTap: Boolean(target.closest(".tap button")) };
  const isRepeat = lastClick && Math.hypot(x - lastClick.x, y - lastClick.y) < FINGER_PX && timeStamp - lastClick.timeStamp < DOUBLE_TAP_MS;
  if (isRepeat && !click.inPanel && (lastClick.inPanel || (lastClick.onTap && game.movesButtons))) {
    event.preventDefault();
    event.stopPropagation();
  }
  lastClick = event.detail ? click : undefined; // a key has no `detail`, and no spot
}

export function enqueue({ id, label, fields }, stamp = stampNow()) {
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
    const endsItToo = (other) => other.id !== tap.id && currentState().endsTurn(other) && turnOf(other) === tap.turn;
    queue.takeBack(newUndo(tap), { reopens: tap.ends === "turn" && !queue.waiting.some(endsItToo) ? tap.turn : undefined });
    send();
  },
  confirm(asked) {
    const isLate = asked.question.code === "late";
    const alike = queue.waiting.filter((tap) => tap.id === asked.id || (isLate && game.sharesAnswer(tap) && turnOf(tap) === turnOf(asked)));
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
    for (const tap of taps) enqueue(tap, currentState().endsTurn(tap) || game.asksIfLate ? {} : { turn: currentState().turn });
  },
};

function draw() {
  const state = currentState();
  if (byId("verdict")) byId("verdict").hidden = state.taps.some((tap) => tap.undoing);
  byId("behind").classList.toggle("shown", state.scoreIsBehind);
  game.draw(state);
  drawTaps(state, act, undone, game.isOnOffer);
}

// What is typed but not yet tapped outlasts a refresh and a reload.
export function keepDraft(id, value) {
  queue.write("drafts", { ...queue.read("drafts", {}), [id]: value });
  draw();
}

export function dropDrafts(form) {
  const typedHere = all("input, select", form).map((control) => control.id);
  queue.write("drafts", Object.fromEntries(Object.entries(queue.read("drafts", {})).filter(([id]) => !typedHere.includes(id))));
  draw();
}

// Without HTTPS nothing can keep a page for use offline, and a phone sends only while one is open.
function warnBeforeLeaving(event) {
  const isSending = queue.waiting.length && !lockedOut.has(queue.path);
  if (isSending || !byId("offline").hidden) event.preventDefault();
}

export function start(itsGame) {
  game = itsGame;
  document.addEventListener("click", dropSlippedTap, { capture: true });
  document.addEventListener("click", ({ target }) => target.id === "undo" && act.undo(currentState().toUndo));
  document.addEventListener("taps", draw);
  document.addEventListener("refreshed", draw);
  document.addEventListener("sent", refresh);
  window.addEventListener("beforeunload", warnBeforeLeaving);
  window.addEventListener("offline", refresh);
  queue.write("about", { title: byId("stored").dataset.title });
  queue.write("sent", queue.sent.filter((tap) => tap.sentAt > performance.timeOrigin)); // the page came with the others
  draw();
  document.body.classList.add("ready");
}
