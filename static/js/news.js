// Tells every open tab about a waiting card, a finished order or an alert, unless that tab already shows it.

import { toast } from "./page.js";

// Long enough for a page that draws the card itself to have done so.
const GRACE_MS = 600;
const WORTH_TELLING = ["filled", "partial", "denied", "rejected", "expired", "unknown"];

const sheet = document.getElementById("sheet");
const waiting = new Map();
const onScreen = (approvalId) => document.getElementById(`approval-${approvalId}`);

async function tell(event, options) {
  const response = await fetch(`/events/${event.id}`);
  if (!response.ok || response.redirected) return null;
  const { text, url } = await response.json();
  return toast(text, { url, ...options });
}

// The notice opens into the card itself, so that the investor keeps the page that they were reading.
async function offerCard(event, approvalId) {
  const notice = await tell(event, { lasting: true });
  notice?.querySelector("a").addEventListener("click", async (click) => {
    click.preventDefault();
    await htmx.ajax("GET", `/approvals/${approvalId}/card`, sheet.lastElementChild);
    sheet.show();
  });
  return notice;
}

// Not modal, since that would put it above the notices.
sheet.addEventListener("keydown", ({ key }) => key === "Escape" && sheet.close());
sheet.addEventListener("close", () => sheet.lastElementChild.replaceChildren());

function dismiss(approvalId) {
  waiting.get(approvalId)?.then((shown) => shown?.remove());
  waiting.delete(approvalId);
}

function on(type, listener) {
  document.body.addEventListener(type, ({ detail }) => setTimeout(listener, GRACE_MS, detail, detail.data.approval_id));
}

on("approval.requested", (event, id) => onScreen(id) || waiting.set(id, offerCard(event, id)));
on("approval.decided", (event, id) => dismiss(id));
on("order.updated", (event, id) => WORTH_TELLING.includes(event.data.status) && !onScreen(id) && tell(event));
on("alert", (event, id) => waiting.has(id) || tell(event));

document.addEventListener("htmx:afterSettle", () => [...waiting.keys()].filter(onScreen).forEach(dismiss));
