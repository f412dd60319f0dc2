// Stocks suggested under a search box as the investor types: an ARIA combobox, for pointer, keys and Hangul.

const PAUSE_MS = 100;

class Suggestions {
  constructor(input) {
    this.input = input;
    this.list = document.getElementById(input.getAttribute("aria-controls"));
    this.status = input.form.querySelector("[role=status]");
    // Input events come during composition too, and the search reads an unfinished syllable.
    input.addEventListener("input", () => this.typed());
    input.addEventListener("focus", () => this.load());
    input.addEventListener("blur", () => this.close());
    input.addEventListener("keydown", (event) => this.press(event));
    // The box keeps the focus, or the list would close before the click.
    this.list.addEventListener("mousedown", (event) => event.preventDefault());
    this.list.addEventListener("click", ({ target }) => this.choose(target.closest("[data-symbol]")));
  }

  get options() {
    return this.list.hidden ? [] : [...this.list.querySelectorAll("[data-symbol]")];
  }

  typed() {
    // Ending a composition repeats the event with the same text, and must not undo an arrow key.
    if (this.input.value === this.text) return;
    this.text = this.input.value;
    this.highlight(null);
    this.stop();
    this.timer = setTimeout(() => this.load(), PAUSE_MS);
  }

  async load() {
    this.stop();
    this.text = this.input.value;
    const { signal } = (this.request = new AbortController());
    try {
      const reply = await fetch(`${this.input.dataset.suggestions}?${new URLSearchParams({ q: this.text })}`, { signal });
      if (reply.ok && !reply.redirected) return this.show(await reply.text());
    } catch {
      // Overtaken by more typing, or offline. Enter still searches.
      if (signal.aborted) return;
    }
    this.close();
  }

  show(html) {
    const found = new DOMParser().parseFromString(html, "text/html").body.firstElementChild;
    this.highlight(null);
    this.list.replaceChildren(...found.children);
    this.list.hidden = !this.list.children.length;
    this.input.ariaExpanded = !this.list.hidden;
    this.options.forEach((option, place) => (option.id = `${this.list.id}-${place}`));
    this.status.textContent = found.dataset.status;
  }

  press(event) {
    // This key only ends the syllable. Safari reports that by the key code alone.
    if (event.isComposing || event.keyCode === 229) return event.key === "Enter" && event.preventDefault();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) this.move(step);
    else if (event.key === "Enter" && this.active) this.choose(this.active);
    else if (event.key === "Escape" && !this.list.hidden) this.close();
    else return;
    event.preventDefault();
  }

  move(step) {
    if (this.list.hidden) return this.load();
    const places = [null, ...this.options];
    this.highlight(places.at((places.indexOf(this.active ?? null) + step) % places.length));
  }

  highlight(option) {
    this.active?.setAttribute("aria-selected", "false");
    this.active = option;
    if (!option) return this.input.removeAttribute("aria-activedescendant");
    option.setAttribute("aria-selected", "true");
    option.scrollIntoView({ block: "nearest" });
    this.input.setAttribute("aria-activedescendant", option.id);
  }

  // A form with `data-picks` wants the symbol. Any other opens the stock.
  choose(option) {
    if (!option) return;
    if (!("picks" in this.input.form.dataset)) return location.assign(option.dataset.url);
    // Leaving the box ends a composition, whose last syllable would otherwise follow the symbol.
    this.input.blur();
    this.input.value = option.dataset.symbol;
    this.input.form.requestSubmit();
  }

  stop() {
    clearTimeout(this.timer);
    this.request?.abort();
  }

  close() {
    this.stop();
    this.highlight(null);
    this.list.hidden = true;
    this.input.ariaExpanded = false;
    this.status.textContent = "";
  }
}

for (const input of document.querySelectorAll("[data-suggestions]")) new Suggestions(input);
