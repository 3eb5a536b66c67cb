// The one state that the scoring page is drawn from: the stored match, plus this phone's queue and unsent typing.
import { byId } from "../dom.js";
import { Queue } from "./queue.js";
import { describe, targetOf, thisPhone, turnOf } from "./tap.js";

export const queue = new Queue(location.pathname);


export function stateOf(game) {
  const stored = JSON.parse(byId("stored").dataset.match); // a StoredMatch, from web/taps.py
  const received = new Set(stored.received);
  const { waiting, sent, refused } = queue;
  const ahead = [...sent, ...waiting].filter((tap) => !received.has(tap.id));
  const undoing = new Set(ahead.map(targetOf));
  const isWaiting = (id) => waiting.some((tap) => tap.id === id);

  let turn = 1;
  function inTurn(tap) {
    const placed = { ...tap, turn, undoing: undoing.has(tap.id) };
    if (placed.ends === "turn" && !placed.undoing) turn += 1;
    return placed;
  }
  const fromLaptop = stored.taps.map((tap) => inTurn({ ...tap, mine: Boolean(tap.id && (tap.by_form || tap.id.startsWith(thisPhone()))) }));
  const storedTurn = turn;
  const fromPhone = ahead
    .filter((tap) => !targetOf(tap))
    .map((tap) => {
      const event = game.eventOf(tap);
      const isOver = stored.ends[event.type] === "turn" && turnOf(tap) < turn; // the other phone was first
      return inTurn({ id: tap.id, text: describe(tap), event, ends: !isOver && stored.ends[event.type], ahead: true, waiting: isWaiting(tap.id), mine: true });
    });
  const taps = [...fromLaptop.map((tap, at) => ({ ...tap, stuck: whyStuck(game, tap, fromLaptop.slice(at + 1), undoing) })), ...fromPhone];
  const counting = taps.filter((tap) => !tap.undoing);
  const lastOwn = counting.findLast((tap) => tap.mine);

  return {
    taps, // stored or queued, in the order of play, with those whose undo the laptop has yet to confirm
    counting,
    turn,
    storedTurn,
    ending: counting.find((tap) => tap.ends === "play"),
    lastOwn,
    toUndo: lastOwn?.stuck ? undefined : lastOwn,
    waiting,
    refused: refused.filter((tap) => !received.has(tap.id)),
    done: queue.read("done"),
    scoreIsBehind: taps.some((tap) => tap.ahead || tap.undoing),
    drafts: queue.read("drafts", {}), // by the id of a control
    seq: stored.seq,
    names: stored.names,
    player: stored.player,
    endsTurn: (tap) => stored.ends[game.eventOf(tap).type] === "turn",
  };
}

// Why a stored tap cannot be taken back now, and what to do instead.
function whyStuck(game, tap, later, undoing) {
  if (!tap.undo_after) return `${tap.obstacle} A judge can correct it.`;
  if (game.isReplaced?.(tap, later)) return "Later marks include this one. Change the mark instead.";
  if (!tap.undo_after.every((id) => undoing.has(id))) return `${tap.obstacle} Take back the later taps first.`;
  return "";
}
