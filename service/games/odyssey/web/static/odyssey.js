// For every page of a tournament: the round's clock, and the preview of a pairing.

// The server says how long is left, so a phone whose own clock is wrong still counts down correctly.
const shownAt = new WeakMap();
function tickClocks() {
  for (const clock of document.querySelectorAll(".clock")) {
    if (!shownAt.has(clock)) shownAt.set(clock, { time: Date.now(), phase: clock.dataset.phase });
    const start = shownAt.get(clock);
    const paused = "paused" in clock.dataset;
    let phase = start.phase;
    let left = Number(clock.dataset.seconds) - (paused ? 0 : Math.floor((Date.now() - start.time) / 1000));
    if (left <= 0 && phase === "set_up") [phase, left] = ["play", left + Number(clock.dataset.play)];
    if (left <= 0) [phase, left] = ["time_up", 0];
    clock.dataset.phase = phase;
    clock.querySelector(".phase").textContent = paused ? "Paused" : { set_up: "Set-up", play: "Play", time_up: "Finish this turn" }[phase];
    clock.querySelector(".time").textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  }
}

document.addEventListener("input", ({ target }) => {
  if (target.closest("#adjust")) Object.assign(document.getElementById("publish") ?? {}, { disabled: true, textContent: "Update the preview first" });
});
document.addEventListener("refreshed", tickClocks);
setInterval(tickClocks, 250);
tickClocks();
