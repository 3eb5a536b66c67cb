// Adding players without leaving the page, so that no key is lost to a reload. Enter moves the name to a list, from
// which names are sent in order. One that is not stored stays there until somebody decides.
import { refresh, request } from "./live.js";
import { button, element } from "./dom.js";
import { randomHex } from "./scoring/tap.js";

const NO_ANSWER = "No answer from the organiser's laptop, so it may not be stored. Sent again, it never counts twice.";

const form = document.getElementById("add-one");
const box = form.elements.name;
const list = document.getElementById("typed");
const latest = document.getElementById("latest");
let queue = Promise.resolve();

// `choices` are the buttons, by label.
function show(row, name, text, choices) {
  const buttons = Object.entries(choices ?? {}).map(([label, act]) => button(label, () => (act(), box.focus())));
  row.className = choices ? "notice warn" : "notice";
  row.replaceChildren(element("p", { textContent: `${name}: ${text}` }), ...(choices ? [element("div", { className: "buttons" }, ...buttons)] : []));
}

function enqueue(row, fields) {
  show(row, fields.name, "sending…");
  queue = queue.then(() => send(row, fields));
}

async function send(row, fields) {
  const { name } = fields;
  const leaveOut = { "Leave out": () => row.remove() };
  const again = { "Send again": () => enqueue(row, fields), ...leaveOut };
  let response, page;
  try {
    response = await request(location.pathname, { method: "POST", body: new URLSearchParams(fields), headers: { Accept: "text/html" } });
    page = new DOMParser().parseFromString(await response.text(), "text/html");
  } catch {
    return show(row, name, NO_ANSWER, again);
  }
  const refusal = page.querySelector("#add-one .error")?.textContent;
  if (response.ok && page.getElementById("done")) {
    row.remove();
    latest.textContent = `${fields.namesake ? "Another " : ""}${name} is added.`;
    refresh();
  } else if (page.getElementById("namesake")) {
    show(row, name, refusal, { [`Add another ${name}`]: () => enqueue(row, { ...fields, namesake: 1 }), ...leaveOut });
  } else if (refusal) {
    const change = () => ((box.value = `${name} ${box.value}`.trim()), row.remove());
    show(row, name, `not added. ${refusal}`, { "Change it": change, ...leaveOut });
  } else {
    const why = page.querySelector("main .notice.bad, main section.narrow p")?.textContent ?? "";
    show(row, name, response.status >= 500 ? NO_ANSWER : `not added. ${why}`, again);
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const name = box.value.trim();
  box.value = latest.textContent = "";
  box.focus();
  document.getElementById("done")?.remove(); // it spoke of something earlier
  if (name) enqueue(list.appendChild(element("li")), { csrf: form.elements.csrf.value, nonce: randomHex(8), name });
});
window.addEventListener("beforeunload", (event) => list.children.length && event.preventDefault());
