// The stock page's chart: its layers, zoom, and one crosshair through every pane, by mouse, finger or key.

import { MARGIN, PANES, figureOf } from "./candle-figure.js";
import { draw } from "./charts.js";

const PIXELS_A_CANDLE = 6;
const FEWEST_CANDLES = 15;
const ZOOM = 1.5;

// Kept while the investor switches between days, weeks and months.
const layers = { averages: true, bands: true, levels: true, trades: true };

const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

function format(value, places) {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  return value === null ? "–" : value.toLocaleString("en-US", digits).replace("-", "−");
}

class CandleChart {
  constructor(card) {
    this.card = card;
    this.chart = JSON.parse(card.dataset.candles);
    this.plot = card.querySelector(".plot");
    this.canvas = card.querySelector(".chart");
    [this.upright, this.level] = card.querySelectorAll(".crosshair");
    this.newest = this.chart.dates.length - 1;

    card.addEventListener("click", ({ target }) => this.press(target.closest("button")?.dataset ?? {}));
    this.plot.addEventListener("pointerdown", (event) => this.grab(event));
    this.plot.addEventListener("pointermove", (event) => this.follow(event));
    this.plot.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && this.release());
    this.plot.addEventListener("pointercancel", () => this.release());
    this.plot.addEventListener("blur", () => this.release());
    this.plot.addEventListener("keydown", (event) => this.step(event));
    for (const label of card.querySelectorAll("[data-pane]")) {
      const fromTop = (1 - PANES[label.dataset.pane][1]) * this.height;
      label.style.top = `${Math.max(0, fromTop - label.offsetHeight)}px`;
    }
    this.show(this.newest, this.width / PIXELS_A_CANDLE);
  }

  get width() {
    return this.canvas.clientWidth - MARGIN.r;
  }

  get height() {
    return this.canvas.clientHeight - MARGIN.b;
  }

  get count() {
    return this.last - this.first + 1;
  }

  show(last, count) {
    const shown = Math.min(Math.max(Math.round(count), FEWEST_CANDLES), this.newest + 1);
    this.last = clamp(Math.round(last), shown - 1, this.newest);
    this.first = this.last - shown + 1;
    const cost = `${this.card.dataset.costLabel} ${format(this.chart.cost, this.chart.places)}`;
    this.figure = figureOf(this.chart, this, layers, cost);
    draw(this.canvas, this.figure);
    for (const chip of this.card.querySelectorAll("[data-toggle]")) chip.ariaPressed = layers[chip.dataset.toggle];
    for (const key of this.card.querySelectorAll("[data-layer]")) key.hidden = !layers[key.dataset.layer];
    this.release();
  }

  press({ toggle, move }) {
    if (!toggle && !move) return;
    if (toggle) layers[toggle] = !layers[toggle];
    const shift = { earlier: -0.5, later: 0.5 }[move] ?? 0;
    const zoom = { out: ZOOM, in: 1 / ZOOM }[move] ?? 1;
    this.show(this.last + shift * this.count, this.count * zoom);
  }

  grab(event) {
    this.grabbed = { x: event.clientX, last: this.last };
    this.follow(event);
  }

  // A mouse drags the chart; a finger, which cannot hover, moves the crosshair.
  follow({ clientX, clientY, buttons, pointerType }) {
    const candleWidth = this.width / this.count;
    if (!buttons) this.grabbed = null;
    if (pointerType === "mouse" && this.grabbed) {
      const last = Math.round(this.grabbed.last - (clientX - this.grabbed.x) / candleWidth);
      if (last !== this.last) this.show(last, this.count);
    }
    const { left, top } = this.canvas.getBoundingClientRect();
    this.point(clamp(this.first + Math.floor((clientX - left) / candleWidth), this.first, this.last));
    this.markPrice(clientY - top);
  }

  step(event) {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    const bar = clamp(this.bar + direction, 0, this.newest);
    if (bar < this.first || bar > this.last) this.show(this.last + direction, this.count);
    this.point(bar);
  }

  point(bar) {
    this.read(bar);
    this.upright.hidden = false;
    this.upright.style.left = `${((bar - this.first + 0.5) / this.count) * this.width}px`;
    const fills = this.chart.fills.filter((fill) => layers.trades && fill.bar === bar);
    this.output("fills").textContent = fills.map(({ text }) => text).join("\n");
  }

  markPrice(y) {
    const [low, high] = this.figure.layout.yaxis.range;
    const depth = y / ((1 - PANES.price[0]) * this.height);
    this.level.hidden = depth < 0 || depth > 1;
    this.level.style.top = `${y}px`;
    this.level.firstElementChild.textContent = format(high - depth * (high - low), this.chart.places);
  }

  release() {
    this.upright.hidden = this.level.hidden = true;
    this.output("fills").textContent = "";
    this.read(this.last);
  }

  read(bar) {
    this.bar = bar;
    this.output("date").textContent = this.chart.dates[bar].replaceAll("-", ".");
    for (const [name, values] of Object.entries(this.chart.series)) {
      const output = this.output(name);
      if (output) output.textContent = format(values[bar], { volume: 0, rsi: 1 }[name] ?? this.chart.places);
    }
  }

  output(name) {
    return this.card.querySelector(`[data-shows="${name}"]`);
  }
}

let current;

function start() {
  const card = document.querySelector("[data-candles]");
  if (card && card !== current?.card) current = new CandleChart(card);
}

document.addEventListener("htmx:load", start);
start();
