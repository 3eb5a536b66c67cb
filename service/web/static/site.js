// The small comforts of every page. Each page works without them, except scoring.
import { keepIsolating } from "./isolating.js";
import { request } from "./live.js";
import { all, button, element } from "./dom.js";
import { keepSending } from "./scoring/sending.js";
import { showOtherMatches } from "./scoring/unsent.js";

function signInFromLink() {
  const form = document.getElementById("sign-in");
  if (!form || !location.hash) return;
  form.elements.token.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname); // the token must not stay in the address bar
  form.submit();
}

function filterByName() {
  const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
  for (const input of all("[data-filters]")) {
    const list = document.querySelector(input.dataset.filters);
    const rows = all("[data-name]", list);
    for (const row of rows) row.hidden = !plain(row.dataset.name).includes(plain(input.value));
    list.querySelector("[data-no-match]").hidden = rows.some((row) => !row.hidden);
  }
}

function applyPaper() {
  const paper = localStorage.getItem("paper") ?? (/-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4");
  for (const select of all("#paper")) select.value = paper;
  for (const target of all("[data-paper]")) {
    const attribute = target.tagName === "FORM" ? "action" : "href";
    const address = new URL(target.getAttribute(attribute), location.href);
    address.searchParams.set("paper", paper);
    target.setAttribute(attribute, address.pathname + address.search);
  }
}

// Filled in only for a new tournament: later, an organiser who changes one setting must not change another unasked.
function suggestTimeZone() {
  const input = document.querySelector("[name$='time_zone'][list]");
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (!input || input.value || ![...input.list.options].some((option) => option.value === zone)) return;
  const use = () => (input.value = zone);
  if (location.pathname === "/new") use();
  else input.parentElement.append(button(`Use ${zone}`, use));
}

function showCurrentStep() {
  for (const step of all(".steps [aria-current]")) step.parentElement.scrollTop = step.offsetTop - step.parentElement.clientHeight / 2;
}

function decorate() {
  filterByName();
  showCurrentStep();
  applyPaper();
  showOtherMatches();
}

document.addEventListener("input", ({ target }) => {
  if (target.id === "paper") {
    localStorage.setItem("paper", target.value);
    applyPaper();
  }
  if (target.matches("[data-filters]")) filterByName();
});

document.addEventListener("keydown", (event) => {
  const direction = { ArrowLeft: "prev", ArrowRight: "next" }[event.key];
  const elsewhere = event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input, select, textarea, .scroll");
  if (direction && !elsewhere) document.querySelector(`a[rel=${direction}]`)?.click();
});

// A double click sends a form once.
const sentAt = new WeakMap();
window.addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  if (Date.now() - (sentAt.get(event.target) ?? 0) < 1500) event.preventDefault();
  else sentAt.set(event.target, Date.now());
});

// A phone that is out of range would leave the page for the browser's error, and lose what was typed.
window.addEventListener("submit", async (event) => {
  const form = event.target;
  if (event.defaultPrevented || !form.matches("[data-needs-connection]")) return;
  event.preventDefault();
  form.querySelector(".unsent")?.remove();
  const answer = await request("/healthz", { redirect: "error" }).catch(() => null);
  if (answer?.headers.get("Content-Type")?.includes("json")) return (form.isConnected ? form : document.body.appendChild(form)).submit();
  sentAt.delete(form);
  const textContent = "No connection, so nothing was sent. Check the wifi, and try again.";
  form.append(element("p", { className: "error unsent", role: "alert", textContent }));
});

// Nor may a link lead it away from a page that can be used with no connection.
document.addEventListener("click", (event) => {
  if (!event.target.closest("a[data-needs-connection]") || document.getElementById("offline").hidden) return;
  event.preventDefault();
  alert("That needs the connection. Check the wifi, and try again.");
});

// No page is cached, so Back to one that answered a form would be an error. This makes Back fetch its address instead.
if ("posted" in document.documentElement.dataset) history.replaceState(null, "");

window.addEventListener("hashchange", signInFromLink);
document.addEventListener("refreshed", decorate);
document.addEventListener("taps", showOtherMatches);
keepIsolating();
signInFromLink();
suggestTimeZone();
decorate();
keepSending();
