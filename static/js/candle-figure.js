// The stock page's Plotly figure: four panes over one axis of candles, with no gaps for closed days.

// Each pane's bottom and top, as fractions of the plot's height. The gap above a pane holds its label.
export const PANES = { price: [0.48, 1], volume: [0.36, 0.44], rsi: [0.19, 0.31], macd: [0, 0.14] };
export const MARGIN = { l: 0, r: 56, t: 0, b: 22, pad: 4 };

const AVERAGE_COLOURS = ["var(--series-3)", "var(--series-2)", "var(--series-7)"];
const PRICE_PADDING = 0.07;
const PIXELS_A_DATE = 80;
const MOST_DATES = 6;
const FIBONACCI_LABEL_WIDTH = 40;

const line = (y, color, more) => ({ y, mode: "lines", line: { color, width: 1.3 }, ...more });
const rule = (y, color) => ({
  type: "line", xref: "paper", x0: 0, x1: 1, y0: y, y1: y, line: { color, width: 1, dash: "dot" },
});
const note = (y, text, color, more) => ({
  xref: "paper", x: 0, xanchor: "left", y, yanchor: "bottom", text, showarrow: false,
  font: { color, size: 10 }, bgcolor: "var(--surface) 80%", ...more,
});

export function figureOf(chart, { first, last, width }, layers, costText) {
  const shown = Object.fromEntries(
    Object.entries(chart.series).map(([name, values]) => [name, values.slice(first, last + 1)]),
  );
  const fills = layers.trades ? chart.fills.filter(({ bar }) => first <= bar && bar <= last) : [];
  const averages = layers.averages ? chart.averages.map((name) => shown[name]) : [];
  const bands = layers.bands ? [shown.upper, shown.lower] : [];
  const [low, high] = priceRange([shown.high, shown.low, ...bands, fills.map(({ price }) => price)]);
  const within = (price) => low < price && price < high;
  const levels = Object.entries(layers.levels ? chart.levels : {}).filter(([, price]) => within(price));
  const costs = layers.trades && chart.cost ? [chart.cost] : [];
  const x = shown.close.map((_, index) => first + index);

  const traces = [
    ...bands.map((y, index) =>
      line(y, "var(--series-1) 45%", index ? { fill: "tonexty", fillcolor: "var(--series-1) 8%" } : {}),
    ),
    candles(shown),
    ...averages.map((y, index) => line(y, AVERAGE_COLOURS[index % AVERAGE_COLOURS.length])),
    marks(fills),
    bars(shown.volume, "y2", (index) => shown.close[index] >= shown.open[index]),
    line(shown.rsi, "var(--series-1)", { yaxis: "y3" }),
    bars(shown.histogram, "y4", (index) => shown.histogram[index] >= 0),
    line(shown.macd, "var(--series-1)", { yaxis: "y4" }),
    line(shown.signal, "var(--series-3)", { yaxis: "y4" }),
  ];
  const axis = (domain, more) => ({ domain, automargin: false, tickfont: { size: 10 }, ...more });
  return {
    data: traces.map((trace) => ({ x, ...trace })),
    layout: {
      margin: MARGIN,
      showlegend: false,
      hovermode: false,
      xaxis: dateAxis(chart, first, last, width),
      yaxis: axis(PANES.price, { range: [low, high], nticks: 7, showgrid: !levels.length }),
      yaxis2: axis(PANES.volume, { visible: false }),
      yaxis3: axis(PANES.rsi, { range: [-3, 103], tickvals: chart.rsiLimits }),
      yaxis4: axis(PANES.macd, { nticks: 3 }),
      shapes: [
        ...levels.map(([, price]) => rule(price, "var(--edge) 45%")),
        ...costs.filter(within).map((price) => rule(price, "var(--accent)")),
      ],
      annotations: [
        ...levels.map(([ratio, price]) => note(price, `${Number((ratio * 100).toFixed(1))}%`, "var(--muted)")),
        ...costs.map((cost) => costNote(cost, costText, low, high)),
      ],
    },
  };
}

function priceRange(series) {
  const prices = series.flat().filter((price) => price !== null);
  const [low, high] = [Math.min(...prices), Math.max(...prices)];
  const padding = (high - low || high) * PRICE_PADDING;
  return [Math.max(low - padding, 0), high + padding];
}

function candles({ open, high, low, close }) {
  const paint = (color) => ({ line: { color, width: 1 }, fillcolor: color });
  const [increasing, decreasing] = [paint("var(--up)"), paint("var(--down)")];
  return { type: "candlestick", open, high, low, close, increasing, decreasing };
}

function bars(y, yaxis, isUp) {
  const color = y.map((_, index) => (isUp(index) ? "var(--up) 40%" : "var(--down) 40%"));
  return { type: "bar", y, yaxis, marker: { color, line: { width: 0 } } };
}

function marks(fills) {
  return {
    name: "fills",
    mode: "markers",
    x: fills.map(({ bar }) => bar),
    y: fills.map(({ price }) => price),
    cliponaxis: false,
    marker: {
      symbol: fills.map(({ bought }) => (bought ? "triangle-up" : "triangle-down")),
      size: 13,
      color: "var(--accent)",
      line: { color: "var(--surface)", width: 1.5 },
    },
  };
}

// A cost outside the prices shown is pinned to the nearer edge, so that it does not flatten the candles.
function costNote(cost, text, low, high) {
  const place = { xshift: FIBONACCI_LABEL_WIDTH };
  if (cost >= high) return note(high, `↑ ${text}`, "var(--accent)", { ...place, yanchor: "top" });
  return note(Math.max(cost, low), cost <= low ? `↓ ${text}` : text, "var(--accent)", place);
}

function dateAxis({ dates, timeframe }, first, last, width) {
  const count = Math.min(Math.max(Math.floor(width / PIXELS_A_DATE), 1), MOST_DATES);
  const step = (last - first) / count;
  const tickvals = Array.from({ length: count }, (_, index) => Math.round(first + step * (index + 0.5)));
  const label = (bar) => (timeframe === "daily" ? dates[bar].slice(2) : dates[bar].slice(0, 7)).replaceAll("-", ".");
  return {
    type: "linear",
    anchor: "y4",
    range: [first - 0.5, last + 0.5],
    rangeslider: { visible: false },
    automargin: false,
    tickvals,
    ticktext: tickvals.map(label),
  };
}
