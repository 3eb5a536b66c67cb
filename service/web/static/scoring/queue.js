// What a phone keeps of one match, in localStorage, under the address of its scoring page.
// A tap is in `waiting` until the laptop has answered for it, and then in `sent`, `done` or `refused`. Each change fires "taps".
import { describe, targetOf, turnOf, withFields } from "./tap.js";

export const announce = () => document.dispatchEvent(new Event("taps"));
window.addEventListener("storage", announce);

const without = (id) => (taps) => taps.filter((tap) => tap.id !== id);
const keepsItsPlace = (tap) => Boolean(tap.tried || targetOf(tap));
const aTurnEarlier = (tap) => withFields(tap, { turn: turnOf(tap) - 1 });

export class Queue {
  static all() {
    const paths = Object.keys(localStorage).map((key) => key.match(/^(?:queue|refused) (.+)/)?.[1]);
    return [...new Set(paths.filter(Boolean))].sort().map((path) => new Queue(path));
  }

  constructor(path) {
    this.path = path;
  }

  get waiting() {
    return this.read("queue");
  }

  // Stored, but perhaps not yet in what the scoring page last got from the laptop.
  get sent() {
    return this.read("sent");
  }

  // Version 0.1.0 kept only a sentence about each.
  get refused() {
    return this.read("refused").map((tap) => (tap.id ? tap : { id: tap, label: tap, fields: [], refusal: "" }));
  }

  read(name, empty = []) {
    return JSON.parse(localStorage.getItem(`${name} ${this.path}`)) ?? empty;
  }

  write(name, value) {
    if (Object.keys(value).length) localStorage.setItem(`${name} ${this.path}`, JSON.stringify(value));
    else localStorage.removeItem(`${name} ${this.path}`);
  }

  change(changes) {
    for (const [name, how] of Object.entries(changes)) this.write(name, how(name === "refused" ? this.refused : this.read(name)));
    announce();
  }

  add(tap) {
    this.change({ queue: (taps) => [...taps, tap], refused: without(tap.id) });
  }

  update(id, how) {
    this.change({ queue: (taps) => taps.map((tap) => (tap.id === id ? how(tap) : tap)) });
  }

  // A tap that has not left the phone is withdrawn. The undo of any other goes ahead of those that have not, since an
  // End turn among them would put it out of reach. `reopens` is the turn that it ended, if it did.
  takeBack(undo, { reopens }) {
    const place = this.waiting.findIndex((tap) => tap.id === targetOf(undo));
    const taps = this.waiting.map((tap) => (turnOf(tap) > reopens && !keepsItsPlace(tap) ? aTurnEarlier(tap) : tap));
    const isWithdrawn = place >= 0 && !keepsItsPlace(taps[place]);
    const after = isWithdrawn ? without(targetOf(undo))(taps) : [...taps.filter(keepsItsPlace), undo, ...taps.filter((tap) => !keepsItsPlace(tap))];
    this.change({ queue: () => after });
  }

  markSent(tap) {
    const sent = { ...tap, sentAt: Date.now() };
    this.change({ sent: (taps) => [...without(tap.id)(taps), sent], queue: without(tap.id), refused: without(tap.id) });
  }

  // One that the player has undone meanwhile is dropped, with its undo.
  markRefused(tap, refusal) {
    const undo = this.waiting.find((other) => targetOf(other) === tap.id);
    this.change({
      refused: (taps) => (undo ? taps : [...without(tap.id)(taps), { ...tap, tried: false, refusal }]),
      queue: (taps) => taps.filter((other) => other.id !== tap.id && other.id !== undo?.id),
    });
  }

  // The laptop has it from another phone, so there is nothing to store or to undo.
  markDone(tap) {
    this.change({
      done: (texts) => [...texts, describe(tap)],
      queue: (taps) => taps.filter((other) => other.id !== tap.id && targetOf(other) !== tap.id),
    });
  }

  discard(id) {
    this.change({ queue: without(id), refused: without(id) });
  }
}
