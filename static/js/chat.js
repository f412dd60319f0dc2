// Sending a message, and keeping the newest turn in view.

// Safari ends a composition before the Enter that ends it, and marks that key with this code.
const COMPOSING = 229;

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || !event.target.matches(".composer textarea")) return;
  if (event.isComposing || event.keyCode === COMPOSING) return;
  event.preventDefault();
  if (event.target.value.trim()) event.target.form.requestSubmit();
});

// Only what the server took is cleared: a message that failed, or the start of the next one, stays.
document.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (!target.matches(".composer") || !detail.successful) return;
  const box = target.elements.message;
  box.value = box.value.replace(detail.requestConfig.parameters.message, "");
});

// "No, make it 7" brings a card up again in a later turn, and then it belongs only there.
function dropRepeatedCards(turns) {
  const cards = [...turns.querySelectorAll(".proposal")];
  for (const card of cards) if (card !== cards.findLast((other) => other.id === card.id)) card.remove();
}

const turns = document.getElementById("turns");
if (turns) {
  let following = true;
  const showNewest = () => following && turns.lastElementChild?.scrollIntoView({ block: "start" });
  for (const gesture of ["wheel", "touchmove", "pointerdown"]) {
    document.addEventListener(gesture, () => (following = false), { passive: true });
  }
  document.body.addEventListener("sent", () => (following = true));
  const tidy = () => {
    dropRepeatedCards(turns);
    showNewest();
  };
  turns.addEventListener("htmx:afterSettle", tidy);
  tidy();
}
