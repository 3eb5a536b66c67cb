// Draws what became of each tap: the bar at the foot of the page, the refused taps and the recent ones.
import { button, byId, counted, element, fill } from "../dom.js";
import { describe, targetOf } from "./tap.js";

const SHOWN_AT_FIRST = 6;
// The answer that drops the tap, and the one that stores it.
const ANSWERS = {
  maybe_repeat: ["It is the same hit", "It is another hit"],
  maybe_scored: ["It is the same one", "It is another one"],
  maybe_same_turn: ["It is the same turn", "End another turn"],
  clash: ["Keep theirs", "Use mine"],
  late: ["Leave it out", "Count it from now"],
};

// `act` has what the buttons do. `undone` is the tap that was last taken back, until another is made.
export function drawTaps(state, act, undone, isOnOffer) {
  const { waiting, refused, toUndo } = state;
  const count = waiting.length ? `${waiting.length} waiting to be sent. ` : "";
  fill(byId("queue"), count + whatBecameOf(undone, state));
  fill(byId("latest"), toUndo ? `Undo takes back: ${toUndo.text}` : (state.lastOwn?.stuck ?? "This phone has no tap to undo."));
  byId("undo").disabled = !toUndo;

  const asked = waiting.find((tap) => tap.question);
  fill(byId("alerts"), [asked, refused], () => [asked && question(asked, act), refused.length > 0 && summary(refused)]);

  byId("refused").hidden = !refused.length;
  const resendable = refused.filter(isOnOffer);
  fill(byId("refused"), [refused, resendable], () => refusedList(refused, resendable, act));

  const recent = state.taps.filter((tap) => tap.text).reverse();
  byId("recent").hidden = !recent.length;
  fill(byId("recent"), recent, () => recentList(recent, act));
}

function whatBecameOf(undone, state) {
  if (state.done.length) return `Entered already, and counted once: ${state.done.join("; ")}`;
  if (!undone) return "";
  const tap = state.taps.find(({ id }) => id === undone.id);
  if (tap && !tap.undoing) return ""; // the undo was refused
  return `${state.waiting.some((other) => targetOf(other) === undone.id) ? "To be undone" : "Undone"}: ${undone.text}`;
}

function question(tap, act) {
  const [drop, store] = ANSWERS[tap.question.code];
  return element(
    "div",
    { className: "notice warn" },
    element("p", {}, element("b", {}, `${describe(tap)}. `), tap.question.detail),
    element("div", { className: "buttons" }, button(drop, () => act.discard(tap)), button(store, () => act.confirm(tap))),
  );
}

// However many there are, they take two lines of the bar.
function summary(refused) {
  const show = () => byId("refused").scrollIntoView();
  const text = element("span", {}, element("b", {}, `${counted(refused.length, "tap")} not stored. `), refused.at(-1).refusal);
  return element("p", { className: "notice bad summary" }, text, button("Show", show, { className: "link" }));
}

function refusedList(refused, resendable, act) {
  const item = (tap) =>
    element(
      "li",
      {},
      element("p", {}, element("b", {}, describe(tap)), element("small", {}, tap.refusal)),
      element(
        "div",
        { className: "buttons" },
        resendable.includes(tap) && button("Send again", () => act.sendAgain([tap])),
        button("Discard", () => act.discard(tap)),
      ),
    );
  return [
    element("h2", {}, "Not stored"),
    element("ol", { className: "taps" }, ...refused.map(item)),
    resendable.length > 1 && button("Send them all again", () => act.sendAgain(resendable)),
  ];
}

function recentList(recent, act) {
  const item = (tap) =>
    element(
      "li",
      { className: tap.undoing ? "voided" : "" },
      element("p", {}, element("span", { className: "text" }, tap.text), element("small", {}, remark(tap, recent[recent.indexOf(tap) - 1]))),
      !tap.stuck && !tap.undoing && button("Take back", () => act.undo(tap), { ariaLabel: `Take back: ${tap.text}` }),
    );
  const list = (taps) => element("ol", { className: "taps" }, ...taps.map(item));
  const earlier = recent.slice(SHOWN_AT_FIRST);
  const open = Boolean(byId("recent").querySelector("details[open]"));
  return [
    element("h2", {}, "Latest taps"),
    list(recent.slice(0, SHOWN_AT_FIRST)),
    earlier.length > 0 && element("details", { open }, element("summary", {}, "Earlier taps"), list(earlier)),
  ];
}

function remark(tap, above) {
  if (tap.undoing || tap.waiting) return tap.undoing ? "Being undone" : "Not sent yet";
  const whose = tap.id ? "Not from this phone." : "From another sign-in."; // which may have been on this phone
  return [!tap.mine && whose, tap.stuck !== above?.stuck && tap.stuck].filter(Boolean).join(" ");
}
