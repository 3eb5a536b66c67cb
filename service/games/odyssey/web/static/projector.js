// A list too long for the screen overflows into further columns, and turns to them in rotation.

const PAGE_MS = 10000;
let page = 0;

function show() {
  const roll = document.querySelector(".roll");
  const width = roll.getBoundingClientRect().width + (parseFloat(getComputedStyle(roll).columnGap) || 0);
  const pages = Math.ceil(roll.scrollWidth / width);
  roll.scrollLeft = (page % pages) * width;
  document.getElementById("page-number").textContent = pages > 1 ? `Page ${(page % pages) + 1} of ${pages}` : "";
}

setInterval(() => {
  page += 1;
  show();
}, PAGE_MS);
document.addEventListener("refreshed", show);
show();
