// A button that copies a box's text. `navigator.clipboard` would need HTTPS, which a laptop in a hall does not have.
document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-copies]")) return;
  document.getElementById(target.dataset.copies).select();
  const copied = document.execCommand("copy");
  document.getElementById("copied").textContent = copied ? "Copied." : "The browser would not copy it. It is selected: copy it by hand.";
});
