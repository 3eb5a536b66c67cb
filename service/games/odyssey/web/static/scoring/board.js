// Sets every control of the board from the state. The server's HTML only says which controls there are.
import { all, byId, setValue } from "../../dom.js";
import { eventOfButton, hasAll, values } from "../../scoring/tap.js";
import { showDeployedPv } from "./deployment.js";
import { eventOf, isDeploymentOf } from "./events.js";
import { drawMarks, drawObjective } from "./objectives.js";

const CONDITIONS = ["whole", "crippled", "destroyed"];

// What the player has typed since lies over `otherwise`.
const set = (control, state, otherwise) => setValue(control, state.drafts[control.id] ?? otherwise);

export function drawBoard(state) {
  if (!byId("play")) return;
  byId("play").hidden = Boolean(state.ending);
  byId("ending").hidden = !state.ending?.ahead;
  byId("roll-off").hidden = !state.ending || state.counting.some((tap) => tap.event.type === "roll_off_won");
  for (const button of all(".tap button")) {
    const taps = state.counting.filter((tap) => hasAll(tap.event, eventOfButton(button)));
    button.classList.toggle("queued", taps.some((tap) => tap.waiting));
  }
  for (const input of all("[name=damage]")) set(input, state, "");
  for (const form of all("form.unit")) drawUnit(form, state);
  for (const form of all(".objective")) drawObjective(form, state); // after the units, whose condition it reads
  for (const form of all(".measurement")) drawMarks(form, state);
  for (const form of all(".deployment")) drawDeployment(form, state);
}

// Whether the board, as it is drawn, would take this tap. A deployment goes again from its form, with other ticks.
export function isOnOffer(tap) {
  const buttons = all(".tap:not(.deployment) button:enabled").filter((button) => !button.closest("[hidden]"));
  return buttons.some((button) => hasAll(eventOf(tap), eventOfButton(button)));
}

const isBeingUndone = (subject, state) => state.taps.some((tap) => tap.undoing && hasAll(tap.event, subject));

function drawUnit(form, state) {
  const [owner, unit] = form.dataset.unit.split("/");
  const has = (type) => state.counting.some((tap) => hasAll(tap.event, { type, owner, unit }));
  const byTaps = has("unit_destroyed") ? 2 : has("unit_crippled") ? 1 : 0;
  // A tool may have logged damage to its card, from which only the laptop can tell the condition.
  const stored = isBeingUndone({ owner, unit }, state) ? 0 : CONDITIONS.indexOf(form.dataset.stored);
  const harm = Math.max(byTaps, stored);
  form.className = `tap unit ${CONDITIONS[harm]}`;
  Object.assign(form.querySelector(".badge"), { hidden: !harm, textContent: CONDITIONS[harm] });
  all("button", form).forEach((button, place) => (button.disabled = harm > place));
  for (const label of all(".placements label").filter((label) => label.dataset.unit === form.dataset.unit)) {
    label.hidden = label.control.disabled = CONDITIONS[harm] === "destroyed";
  }
}

// One that is waiting is off the screen, since the opponent may be handed the phone next.
function drawDeployment(form, state) {
  const { player } = eventOfButton(form.querySelector("button"));
  const isQueued = state.counting.some((tap) => isDeploymentOf(player, tap.event));
  const refused = state.refused.findLast((tap) => isDeploymentOf(player, eventOf(tap)));
  for (const input of all("input", form)) {
    const sent = refused ? values(refused, input.name) : [];
    set(input, state, input.type === "checkbox" ? sent.includes(input.value) : (sent[0] ?? ""));
  }
  showDeployedPv(form);
  form.closest("details").hidden = isQueued;
  Object.assign(form.closest("section").querySelector(".notice"), {
    hidden: !isQueued && !refused,
    className: `notice ${isQueued ? "warn" : "bad"}`,
    textContent: isQueued ? "Chosen, and on its way to the laptop." : `Not deployed. ${refused?.refusal}`,
  });
}
