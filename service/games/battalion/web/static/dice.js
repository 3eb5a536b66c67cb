// A reinforcement roll is typed as bare digits on the number pad. It is checked in its row, so a slip of the thumb is
// mended there, and is never sent.
import { all, counted } from "../dom.js";
import { values } from "../scoring/tap.js";

const ARRIVES_ON = 5;

const rolls = () => all("form[data-dice]");
const diceIn = (box) => [...box.value.replace(/[\s,]/g, "")];
const diceInWords = (count) => (count === 1 ? "1 die" : `${count} dice`);

function check(form) {
  const box = form.elements.dice;
  const dice = diceIn(box);
  const due = Number(box.dataset.due ?? form.dataset.dice);
  const platoons = all("[name=platoons]:enabled", form);
  const arriving = Math.min(dice.filter((die) => die >= ARRIVES_ON).length, platoons.length);

  function fault() {
    if (dice.some((die) => !/[1-6]/.test(die))) return "A die shows 1 to 6.";
    if (dice.length !== due) return `Enter ${diceInWords(due)}.`;
    if (platoons.filter((platoon) => platoon.checked).length === arriving) return "";
    return arriving ? `Tick ${counted(arriving, "platoon")} to arrive.` : "With no 5 or 6, no platoon arrives.";
  }
  box.inputMode = "numeric";
  box.setCustomValidity(fault());
}

// The laptop drew the row. Turns that were started since add dice, and rolls that wait to be sent have brought platoons.
function keepUp(form, state) {
  const box = form.elements.dice;
  const button = form.querySelector("button");
  const turn = Math.floor(state.turn / 2); // the phone counts half-turns, and the muster as the first
  const due = Number(form.dataset.dice) + turn - Number(form.dataset.turn);
  box.dataset.due = due;
  box.labels[0].textContent = diceInWords(due);

  const arrived = state.waiting.filter((tap) => values(tap, "with")[0] === button.value).flatMap((tap) => values(tap, "platoons"));
  const platoons = all("[name=platoons]", form);
  for (const platoon of platoons) platoon.labels[0].hidden = platoon.disabled = arrived.includes(platoon.value);
  if (platoons.every((platoon) => platoon.disabled)) button.hidden = true;
}

function spaceOut({ target }) {
  if (!target.form?.matches("[data-dice]")) return;
  const box = target.form.elements.dice;
  box.value = diceIn(box).join(" ");
  check(target.form);
}

document.addEventListener("input", spaceOut, { capture: true }); // before the typing is kept as a draft
document.addEventListener("drawn", ({ detail: state }) => {
  for (const form of rolls()) {
    keepUp(form, state);
    check(form);
  }
});
rolls().forEach(check);
