// What every page shares: toasts, failed requests, double taps, edits kept safe from refreshes, and copy buttons.

const TOAST_MS = 5000;
const MOST_TOASTS = 3;
const REPEAT_MS = 1500;

const toasts = document.getElementById("toasts");
const textOf = (element) => element.textContent.trim();

export function toast(text, { url, lasting = false } = {}) {
  const element = document.getElementById("toast").content.firstElementChild.cloneNode(true);
  Object.assign(element.querySelector("a"), { textContent: text }, url && { href: url });
  element.querySelector("button").addEventListener("click", () => element.remove());
  toasts.append(element);
  if (toasts.children.length > MOST_TOASTS) toasts.firstElementChild.remove();
  if (!lasting) setTimeout(() => element.remove(), TOAST_MS);
  return element;
}

// A refresh that fails is made good by the next `resync`; only the investor's own action needs a word.
function reportFailure({ detail: { requestConfig, xhr } }) {
  if (requestConfig.verb === "get") return;
  const explained = xhr.getResponseHeader("Content-Type") === "application/json";
  toast(explained ? JSON.parse(xhr.responseText).detail : toasts.dataset.unreachable);
}

document.addEventListener("htmx:sendError", reportFailure);
document.addEventListener("htmx:responseError", reportFailure);

// A double tap, or Enter twice, sends a form once: under Pilot a second message would be a second order.
// A form with `hx-sync` has said for itself what a repeat does.
const lastSent = new WeakMap();
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "post" || form.hasAttribute("hx-sync")) return;
  const repeated = event.timeStamp - lastSent.get(form) < REPEAT_MS;
  if (!repeated) return lastSent.set(form, event.timeStamp);
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });

document.addEventListener("input", ({ target }) => target.form?.setAttribute("data-edited", ""));
document.addEventListener("reset", ({ target }) => target.removeAttribute("data-edited"));

// What the server pushes may add to a page, but never replaces a form being edited or shuts an open fold.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { target, requestConfig: request } = detail;
  const adds = ["afterbegin", "beforeend"].includes(request.elt.getAttribute("hx-swap"));
  const isPushed = request.triggeringEvent instanceof CustomEvent || "refreshes" in request.elt.dataset;
  if (adds || !isPushed) return;
  if (target.matches("[data-edited], :has([data-edited])")) detail.shouldSwap = false;
  request.unfolded = [...target.querySelectorAll("details[open] > summary")].map(textOf);
});

document.addEventListener("htmx:afterSwap", ({ target, detail }) => {
  for (const summary of target.querySelectorAll("summary")) {
    if (detail.requestConfig?.unfolded?.includes(textOf(summary))) summary.parentElement.open = true;
  }
});

// An element that replaces itself takes its queued refresh with it, so news that came meanwhile is asked for again.
let pushes = 0;
document.addEventListener("hama:event", () => pushes++);
document.addEventListener("htmx:beforeRequest", ({ detail }) => (detail.requestConfig.pushesSeen = pushes));
document.addEventListener("htmx:afterSettle", ({ detail: { requestConfig: request } }) => {
  if (!request || request.elt.isConnected || request.pushesSeen === pushes) return;
  request.pushesSeen = pushes;
  document.body.dispatchEvent(new CustomEvent("resync", { bubbles: true }));
});

document.addEventListener("click", async ({ target }) => {
  const source = document.getElementById(target.closest("[data-copy]")?.dataset.copy);
  if (!source) return;
  getSelection().selectAllChildren(source);
  // Without HTTPS there is no clipboard, and the selection is left for the investor to copy.
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(textOf(source));
  toast(toasts.dataset.copied);
});

// Only sideways: a stock's tabs may lie below the first screen.
function centreOpenTab() {
  for (const open of document.querySelectorAll(":is(.tabs, .chips.scrolling) > [aria-current]")) {
    const row = open.parentElement;
    const offCentre = open.getBoundingClientRect().left - row.getBoundingClientRect().left;
    row.scrollLeft += offCentre - (row.clientWidth - open.offsetWidth) / 2;
  }
}

document.addEventListener("htmx:load", ({ target }) => target.id === "analysis" && centreOpenTab());
centreOpenTab();
