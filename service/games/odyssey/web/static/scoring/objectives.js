// The scenario's objectives, as the stored taps and the waiting ones together leave them.
import { all, fill } from "../../dom.js";
import { eventOfButton, hasAll } from "../../scoring/tap.js";
import { isMeasurement } from "./events.js";

const like = (members, taps) => taps.filter((tap) => hasAll(tap.event, members));
const holderOf = ({ objective }, taps) => like({ objective }, taps).at(-1)?.event.player;

function armorLeft({ player, bunker }, { counting }, armor) {
  const damage = ({ event }) => (event.type === "bunker_hit" ? event.damage : armor);
  return Math.max(0, like({ player, bunker }, counting).reduce((left, tap) => left - damage(tap), armor));
}

// By the event of an objective's first button.
const STATUS = {
  bunker_hit: (event, state, { armor }) => (armorLeft(event, state, armor) ? `${armorLeft(event, state, armor)} armour` : "down"),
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

// The laptop's rules say whether it can be pressed now, and which taps would change that: see web/forecasts.py. It
// cannot foresee an undo, so after one the button is offered, and the laptop has the last word.
function isPossible(button, state) {
  const { now, opened_by, closed_by } = JSON.parse(button.dataset.forecast);
  const isAmong = (events, tap) => events.some((event) => hasAll(tap.event, event));
  const afterTap = (possible, tap) => (possible || isAmong(opened_by, tap)) && !isAmong(closed_by, tap);
  return state.counting.filter((tap) => tap.ahead).reduce(afterTap, now || state.taps.some((tap) => tap.undoing));
}

export function drawObjective(form, state) {
  const buttons = all("button", form);
  const events = buttons.map(eventOfButton);
  const times = Number(form.dataset.times); // how often a defined objective can be scored for good
  const armor = Number(form.dataset.armor); // of a whole bunker
  const isUsedUp = (button) => times > 0 && like(eventOfButton(button), state.counting).length >= times;
  for (const button of buttons) button.disabled = isUsedUp(button) || !isPossible(button, state);
  form.querySelector("fieldset").disabled = armor > 0 && !armorLeft(events[0], state, armor);
  const isUnsent = state.taps.some((tap) => (tap.waiting || tap.undoing) && events.some((event) => hasAll(tap.event, event)));
  const status = STATUS[events[0].type]?.(events[0], state, { events, times, armor }) ?? form.querySelector(".status").dataset.stored;
  showStatus(form, status + (isUnsent ? ", not sent" : ""), isUnsent);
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
