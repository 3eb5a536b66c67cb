// What Alpha Strike adds to a scoring page: marks, deployments and calling time.
import { byId, valueOf } from "../../dom.js";
import { currentState, dropDrafts, enqueue, isDoubleTap, keepDraft, stampNow, start } from "../../scoring/page.js";
import { queue } from "../../scoring/state.js";
import { eventOfButton, newTap } from "../../scoring/tap.js";
import { drawBoard, isOnOffer } from "./board.js";
import { eventOf, isDeploymentOf, isMeasurement } from "./events.js";

let timeUpStamp; // of when Time is up was pressed: the other phone may end that turn while it is being confirmed

function mark(control) {
  const { name, unit } = control.closest("label").dataset;
  const where = control.selectedOptions?.[0].text ?? (control.checked ? "On the hill" : "Off the hill");
  const place = valueOf(control) ? [["units", control.value]] : [];
  enqueue(newTap(`${name}, ${where}`, [["with", control.form.querySelector("button").value], ["moved", unit], ...place]));
}

function press(button, stamp) {
  const { form } = button;
  const fields = [...new FormData(form), ["with", button.value]].filter(([name]) => !(button.formNoValidate && name === "damage"));
  const replaced = form.matches(".deployment") ? queue.refused.filter((tap) => isDeploymentOf(eventOfButton(button).player, eventOf(tap))) : [];
  enqueue(newTap([form.dataset.about, button.textContent].filter(Boolean).join(", "), fields), stamp);
  for (const tap of replaced) queue.discard(tap.id);
  dropDrafts(form);
  form.closest("details")?.removeAttribute("open");
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (form.closest("#time-up")) return confirmTimeUp(event);
  if (!form.matches(".tap")) return;
  event.preventDefault();
  if (button.matches(".time-up")) askAboutTimeUp();
  else if (!form.matches(".measurement") && !isDoubleTap(button.value)) press(button);
});

function askAboutTimeUp() {
  timeUpStamp = stampNow();
  byId("time-up").showModal();
}

function confirmTimeUp(event) {
  event.preventDefault();
  byId("time-up").close();
  const button = document.querySelector(".time-up");
  if (event.submitter.value === "end" && button && !currentState().ending) press(button, timeUpStamp);
}

document.addEventListener("input", ({ target }) => {
  if (target.closest(".measurement")) mark(target);
  else if (target.closest(".tap")) keepDraft(target.id, valueOf(target));
});

start({
  eventOf,
  isOnOffer,
  draw(state) {
    if (byId("turn")) byId("turn").textContent = state.ending ? "" : ` · Turn ${state.turn}`;
    drawBoard(state);
  },
  sharesAnswer: (tap) => isMeasurement(eventOf(tap)),
  isReplaced: (tap, later) => isMeasurement(tap.event) && later.some((other) => isMeasurement(other.event) && other.turn === tap.turn && !other.undoing),
});
