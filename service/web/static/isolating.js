// Keeps a Hebrew or Arabic name from turning the sentence around it, in any text that a script puts on the page. The
// server has done so for its own text, in isolating.py. Scripts show no prose, so this has only the rules for names
// of reports/text/passages.py.

import { element } from "./dom.js";

const SCRIPTS = String.raw`\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}`;
const BETWEEN_NAMES = String.raw`(?<![\p{L}\p{N}])[a-z]|[,;:!?]\s|(?<!(?<![\p{L}\p{N}])\p{L})\.\s|\d-\d|[·–—/()\[\]“”→\n]`;
const NAME = new RegExp(String.raw`([${SCRIPTS}](?:(?:(?!${BETWEEN_NAMES})[^${SCRIPTS}]){0,40}[${SCRIPTS}])*\d*(?:(?<=[גזץ])'(?!s))?)`, "u");
const ALONE = new RegExp(String.raw`^(\s*)([${SCRIPTS}](?:(?!\d-\d)[^A-Za-z,:·–/#])*(?<!\d\))(?<!\s))(\s*)$`, "u");

const bdi = (dir, ...children) => element("bdi", { dir }, ...children);

function isolate(node) {
  if (node.nodeType !== Node.TEXT_NODE) return [...node.childNodes].forEach(isolate);
  if (!NAME.test(node.data) || !node.isConnected || node.parentElement.closest("bdi[dir], textarea, option, svg")) return;
  const pieces = node.data.match(ALONE)?.slice(1) ?? node.data.split(NAME); // every second one is a name
  node.replaceWith(bdi("ltr", ...pieces.map((piece, at) => (at % 2 ? bdi("rtl", piece) : piece))));
}

// It runs before the browser next paints.
export function keepIsolating() {
  const observer = new MutationObserver((changes) => changes.forEach((change) => change.addedNodes.forEach(isolate)));
  observer.observe(document.body, { childList: true, subtree: true });
  isolate(document.body);
}
