// What every page shares: toasts, failed requests, edits kept safe from refreshes, and copy buttons.

const TOAST_MS = 5000;
const MOST_TOASTS = 3;

const toasts = document.getElementById("toasts");

export function toast(text, url) {
  if ([...toasts.children].some((shown) => shown.textContent === text)) return;
  const element = document.createElement(url ? "a" : "p");
  Object.assign(element, { className: "toast", textContent: text }, url && { href: url });
  toasts.append(element);
  if (toasts.children.length > MOST_TOASTS) toasts.firstElementChild.remove();
  setTimeout(() => element.remove(), TOAST_MS);
}

// A refresh that fails is made good by the next `resync`; only the investor's own action needs a word.
function reportFailure({ detail: { requestConfig, xhr } }) {
  if (requestConfig.verb === "get") return;
  const explained = xhr.getResponseHeader("Content-Type") === "application/json";
  toast(explained ? JSON.parse(xhr.responseText).detail : toasts.dataset.unreachable);
}

document.addEventListener("htmx:sendError", reportFailure);
document.addEventListener("htmx:responseError", reportFailure);

document.addEventListener("input", ({ target }) => target.form?.setAttribute("data-edited", ""));
document.addEventListener("reset", ({ target }) => target.removeAttribute("data-edited"));

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const edited = detail.target.matches("[data-edited]") || detail.target.querySelector("[data-edited]");
  const pushed = detail.requestConfig.triggeringEvent instanceof CustomEvent;
  if (edited && pushed) detail.shouldSwap = false;
});

document.addEventListener("click", async ({ target }) => {
  const source = document.getElementById(target.closest("[data-copy]")?.dataset.copy);
  if (!source) return;
  getSelection().selectAllChildren(source);
  // Without HTTPS there is no clipboard, and the selection is left for the investor to copy.
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(source.textContent.trim());
  toast(toasts.dataset.copied);
});

document.querySelector(".tabs [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
