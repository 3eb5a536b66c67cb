// On every page: the taps on this phone that the laptop does not have, but for the match that the page itself scores.
import { button, byId, counted, element, fill } from "../dom.js";
import { Queue } from "./queue.js";
import { lockedOut } from "./sending.js";
import { describe } from "./tap.js";

export function showOtherMatches() {
  const matches = Queue.all()
    .filter((queue) => !(byId("stored") && queue.path === location.pathname))
    .map((queue) => ({
      path: queue.path,
      title: queue.read("about", {}).title ?? "A match",
      waiting: queue.waiting,
      refused: queue.refused,
      isLockedOut: lockedOut.has(queue.path),
    }))
    .filter(({ waiting, refused }) => waiting.length + refused.length);
  fill(byId("unsent"), matches, () => matches.map(notice));
}

function notice({ path, title, waiting, refused, isLockedOut }) {
  const taps = [...refused, ...waiting];
  const discard = () => taps.forEach((tap) => new Queue(path).discard(tap.id));
  return element(
    "div",
    { className: "notice warn" },
    element("p", {}, element("b", {}, `${title}: ${counted(taps.length, "tap")} on this phone not stored. `), advice(waiting, isLockedOut)),
    element(
      "details",
      {},
      element("summary", {}, "Show them"),
      element("ol", {}, ...taps.map((tap) => element("li", {}, describe(tap), tap.refusal && `: ${tap.refusal}`))),
      element(
        "div",
        { className: "buttons" },
        !isLockedOut && element("a", { className: "button", href: path }, "Open its scoring page"),
        (isLockedOut || !waiting.length) && button("Discard them", discard),
      ),
    ),
  );
}

function advice(waiting, isLockedOut) {
  if (isLockedOut) return "This phone is no longer signed in to that match. Scan your card or its slip again to send what is waiting, or show this to a judge.";
  if (!waiting.length) return "Show them to see why.";
  return waiting[0].question ? "Its scoring page has a question for you." : "They are sent as soon as the laptop answers.";
}
