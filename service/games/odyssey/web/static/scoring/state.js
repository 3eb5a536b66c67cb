// The one state that the scoring page is drawn from: the stored match, plus this phone's queue and unsent typing.
import { byId } from "../../scoring/dom.js";
import { Queue } from "../../scoring/queue.js";
import { describe, targetOf, thisPhone } from "../../scoring/tap.js";
import { eventOf } from "./events.js";

export const queue = new Queue(location.pathname);

const ENDS = { turn_ended: "turn", time_expired: "play" };

export function currentState() {
  const stored = JSON.parse(byId("stored").dataset.match); // a StoredMatch, from games/odyssey/web/taps.py
  const received = new Set(stored.received);
  const { waiting, sent, refused } = queue;
  const ahead = [...sent, ...waiting].filter((tap) => !received.has(tap.id));
  const undoing = new Set(ahead.map(targetOf));
  const isWaiting = (id) => waiting.some((tap) => tap.id === id);

  const fromLaptop = stored.taps.map(({ undo_after: first, ...tap }) => ({
    ...tap,
    mine: Boolean(tap.id?.startsWith(thisPhone())),
    canUndo: Boolean(first?.every((id) => undoing.has(id))),
  }));
  const fromPhone = ahead
    .filter((tap) => !targetOf(tap))
    .map((tap) => ({ id: tap.id, text: describe(tap), event: eventOf(tap), ends: ENDS[eventOf(tap).type], ahead: true }))
    .map((tap) => ({ ...tap, waiting: isWaiting(tap.id), mine: true, canUndo: true }));
  const taps = [...fromLaptop, ...fromPhone].map((tap) => ({ ...tap, undoing: undoing.has(tap.id) }));
  const counting = taps.filter((tap) => !tap.undoing);
  const lastOwn = counting.findLast((tap) => tap.mine);

  return {
    taps, // stored or queued, in the order of play, with those whose undo the laptop has yet to confirm
    counting,
    thisTurn: counting.slice(counting.findLastIndex((tap) => tap.ends === "turn") + 1),
    turn: 1 + counting.filter((tap) => tap.ends === "turn").length,
    ending: counting.find((tap) => tap.ends === "play"),
    toUndo: lastOwn?.canUndo ? lastOwn : undefined,
    waiting,
    refused: refused.filter((tap) => !received.has(tap.id)),
    scoreIsBehind: taps.some((tap) => tap.ahead || tap.undoing),
    drafts: queue.read("drafts", {}), // by the id of a control
    seq: stored.seq,
    closed: stored.closed,
  };
}
