// Slip entry by keyboard: the table's number brings up its players, and Enter moves on.

const form = document.getElementById("slip");

function showPlayers() {
  const number = form.elements.table.value.trim().replace(/^0+/, "");
  const table = [...document.querySelectorAll("[data-table]")].find((row) => row.dataset.table === number);
  for (const label of form.querySelectorAll("[data-seat]")) {
    const seat = label.dataset.seat;
    label.textContent = table?.dataset[seat === "1" ? "first" : "second"] ?? `Player ${seat}`;
  }
}

function nextEmptyInput() {
  const input = (name) => form.elements[name];
  const level = input("1/objective_points").value.trim() === input("2/objective_points").value.trim();
  const needed = [...form.querySelectorAll("input[required]"), ...(level ? [input("winner")] : [])];
  return needed.find((candidate) => !candidate.value.trim());
}

if (form) {
  form.addEventListener("input", showPlayers);
  form.addEventListener("focusin", ({ target }) => target.matches("[inputmode]") && target.select());
  form.addEventListener("keydown", (event) => {
    const next = event.key === "Enter" && event.target.matches("input") && nextEmptyInput();
    if (!next) return;
    event.preventDefault();
    next.focus();
  });
  document.addEventListener("refreshed", showPlayers);
  showPlayers();
  form.querySelector("[aria-invalid]")?.select();
}
