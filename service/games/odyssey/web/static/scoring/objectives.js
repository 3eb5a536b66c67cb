// The scenario's objectives, as the stored taps and the waiting ones together leave them.
import { all, fill } from "../../scoring/dom.js";
import { eventOfButton, hasAll, isMeasurement } from "./events.js";

const BUNKER_ARMOR = 20;

const like = (members, taps) => taps.filter((tap) => hasAll(tap.event, members));
const holderOf = ({ objective }, taps) => like({ objective }, taps).at(-1)?.event.player;

function armorLeft({ player, bunker }, { counting }) {
  const damage = ({ event }) => (event.type === "bunker_hit" ? event.damage : BUNKER_ARMOR);
  return Math.max(0, like({ player, bunker }, counting).reduce((left, tap) => left - damage(tap), BUNKER_ARMOR));
}

// By the event of an objective's first button.
const STATUS = {
  bunker_hit: (event, state) => (armorLeft(event, state) ? `${armorLeft(event, state)} armour` : "down"),
  flag_captured: ({ type, player }, { counting }) => `${like({ type, player }, counting).length} so far`,
  point_captured: ({ type, player }, { counting }) => `${like({ type, player }, counting).length} of 3`,
  marker_retrieved: ({ type, player }, { counting }) => `${like({ type, player }, counting).length} of 2 retrieved`,
  objective_claimed({ marker }, { counting, names }) {
    const holder = like({ marker }, counting).at(-1)?.event.player;
    return holder ? `held by ${names[holder]}` : "unclaimed";
  },
  objective_scored({ objective }, { counting, names }, { events, times }) {
    if (times) return events.map((event) => `${names[event.player]} ${Math.min(like(event, counting).length, times)} of ${times}`).join(", ");
    const holder = holderOf({ objective }, counting);
    return holder ? `held by ${names[holder]}` : "not held";
  },
};

function isPossible(event, state, times) {
  const { counting, turn } = state;
  switch (event.type) {
    case "flag_captured":
      return !like({ flag: event.flag }, counting).some((tap) => tap.turn === turn);
    case "objective_scored":
    case "objective_lost":
      return times ? like(event, counting).length < times : holderOf(event, counting) !== event.player;
    case "point_captured":
      return !like(event, counting).length;
    case "marker_retrieved": {
      const owner = Object.keys(state.names).find((player) => player !== event.player);
      return !like(event, counting).length && all("form.unit.destroyed").some((form) => form.dataset.unit === `${owner}/${event.commander}`);
    }
    default:
      return true;
  }
}

export function drawObjective(form, state) {
  const buttons = all("button", form);
  const events = buttons.map(eventOfButton);
  const times = Number(form.dataset.times); // how often a defined objective can be scored for good
  for (const [at, button] of buttons.entries()) button.disabled = !isPossible(events[at], state, times);
  form.querySelector("fieldset").disabled = events[0].type === "bunker_hit" && !armorLeft(events[0], state);
  const isUnsent = state.taps.some((tap) => (tap.waiting || tap.undoing) && events.some((event) => hasAll(tap.event, event)));
  showStatus(form, STATUS[events[0].type](events[0], state, { events, times }) + (isUnsent ? ", not sent" : ""), isUnsent);
}

// A mark stays from turn to turn, as the unit stays on the table.
export function drawMarks(form, state) {
  const measurements = state.counting.filter((tap) => isMeasurement(tap.event));
  for (const label of all(".placements label", form)) {
    const { control, dataset } = label;
    const last = measurements.findLast(({ event }) => [undefined, dataset.unit].includes(event.moved));
    const isMarked = ({ value }) => value !== "" && Boolean(last?.event.units.some((unit) => hasAll(unit, JSON.parse(value))));
    if (control.type === "checkbox") control.checked = isMarked(control);
    else control.selectedIndex = Math.max(0, [...control.options].findIndex(isMarked));
    label.classList.toggle("queued", Boolean(last?.waiting));
  }
  const isUnsent = state.taps.some((tap) => (tap.waiting || tap.undoing) && isMeasurement(tap.event));
  showStatus(form, isUnsent ? "Some marks are not sent yet" : form.querySelector(".status").dataset.stored, isUnsent);
}

function showStatus(form, text, isUnsent) {
  fill(form.querySelector(".status"), text);
  form.querySelector(".status").classList.toggle("queued", isUnsent);
}
