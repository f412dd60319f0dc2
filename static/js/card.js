// A card approves only what it showed, so once anything on it is changed it offers to apply that instead.

const SETTLING_MS = 500;

function showButtons(form) {
  const fields = [...form.querySelectorAll("input:not([type=hidden], [type=checkbox])")];
  const ticks = [...form.querySelectorAll("[type=checkbox][name=symbols]")];
  const ticked = ticks.filter((tick) => tick.checked).length;
  const choices = [...form.querySelectorAll("[type=checkbox]:not([name=symbols]), option")];
  const chosen = choices.some((each) => (each.checked ?? each.selected) !== (each.defaultChecked ?? each.defaultSelected));
  const edited = chosen || fields.some((field) => field.value !== field.defaultValue) || (0 < ticked && ticked < ticks.length);
  const unticked = ticks.length > 0 && ticked === 0;
  form.querySelector("[data-when=edited]").hidden = !edited || unticked;
  form.querySelector("[data-when=unedited]").hidden = edited || unticked;
  form.querySelector("[data-when=unticked]")?.toggleAttribute("hidden", !unticked);
}

// No event marks an open or a close, so a waiting card asks again just after each minute begins.
(function everyMinute() {
  setTimeout(() => {
    if (!document.hidden) document.body.dispatchEvent(new CustomEvent("minute"));
    everyMinute();
  }, 61_000 - (Date.now() % 60_000));
})();

document.addEventListener("htmx:load", ({ target }) => target.querySelectorAll("[data-card-form]").forEach(showButtons));

document.addEventListener("input", ({ target: { form } }) => form?.matches("[data-card-form]") && showButtons(form));

document.addEventListener("reset", ({ target: form }) => {
  if (!form.matches("[data-card-form]")) return;
  form.querySelector("[role=alert]").replaceChildren();
  // The fields get their values back only after this event.
  setTimeout(() => showButtons(form));
  // While it was being edited, the card was kept from any news.
  document.body.dispatchEvent(new CustomEvent("resync"));
});

// A tap that was meant for what stood there before must not approve a card that has just arrived or moved.
document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (!target.matches(".pending, :has(.pending)")) return;
  const buttons = document.querySelectorAll(".approve:enabled");
  for (const button of buttons) button.disabled = true;
  setTimeout(() => buttons.forEach((button) => (button.disabled = false)), SETTLING_MS);
});

// The button that was pressed is gone, so the keyboard carries on from the card that took its place.
document.addEventListener("htmx:afterSwap", ({ target, detail }) => {
  if (detail.requestConfig?.verb === "post" && target.matches(".proposal")) target.focus();
});
