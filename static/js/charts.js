// Draws Plotly figures in the page's colours. Plotly itself is fetched once a chart is shown.

const CONFIG = { displayModeBar: false, showTips: false, doubleClick: false };
const COLOUR = /^(var\(--[\w-]+\))(?: (\d+)%)?$/;

// The axis of values takes about as much of the width as one date.
const PIXELS_A_DATE = 70;

const AXIS = {
  fixedrange: true,
  automargin: true,
  zeroline: false,
  gridcolor: "var(--line)",
  linecolor: "var(--line)",
  spikecolor: "var(--edge)",
  spikethickness: -1,
  spikedash: "dot",
  exponentformat: "none",
  separatethousands: true,
};

const THEME = {
  paper_bgcolor: "transparent",
  plot_bgcolor: "transparent",
  font: { family: getComputedStyle(document.body).fontFamily, size: 11, color: "var(--muted)" },
  colorway: [1, 2, 3, 4, 5, 6, 7, 8].map((number) => `var(--series-${number})`),
  margin: { l: 0, r: 0, t: 8, b: 0, pad: 4 },
  dragmode: false,
  hovermode: "x unified",
  hoverlabel: { bgcolor: "var(--surface)", bordercolor: "var(--line)", font: { color: "var(--text)" } },
  legend: { orientation: "h", x: 0, y: 1, yanchor: "bottom" },
  xaxis: { ...AXIS, showgrid: false, tickformat: "%y.%m.%d", hoverformat: "%Y-%m-%d", tickangle: 0 },
  yaxis: { ...AXIS, side: "right" },
};

const figures = new WeakMap();
let plotly;

function loadPlotly() {
  plotly ??= new Promise((resolve, reject) => {
    const src = document.getElementById("chart-loader").dataset.plotly;
    const onload = () => resolve(window.Plotly);
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror: reject }));
  });
  return plotly;
}

// The palette is written with light-dark(), which only an element's computed style resolves.
function withColours(figure) {
  const probe = document.body.appendChild(document.createElement("span"));
  const resolved = JSON.parse(JSON.stringify(figure), (_, value) => {
    const [, colour, opacity = 100] = (typeof value === "string" && value.match(COLOUR)) || [];
    if (!colour) return value;
    probe.style.color = colour;
    return `rgba(${getComputedStyle(probe).color.match(/[\d.]+/g).slice(0, 3)},${opacity / 100})`;
  });
  probe.remove();
  return resolved;
}

/** Draws `{data, layout}` in `element`, and again when its size or the colour scheme changes. */
export async function draw(element, figure) {
  figures.set(element, figure);
  resizes.observe(element);
  const { clientWidth: width, clientHeight: height } = element;
  if (!width) return;
  const Plotly = await loadPlotly();
  const { data, layout } = figures.get(element);
  const xaxis = { ...THEME.xaxis, nticks: Math.max(Math.round(width / PIXELS_A_DATE) - 1, 2) };
  const themed = withColours({ data, layout: { template: { layout: { ...THEME, xaxis } }, ...layout, width, height } });
  await Plotly.react(element, themed.data, themed.layout, CONFIG);
  element.dispatchEvent(new Event("chart:drawn"));
}

const redraw = (element) => figures.has(element) && draw(element, figures.get(element));

const resizes = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.layout?.width !== target.clientWidth) redraw(target);
  }
});

function drawNewCharts() {
  for (const element of document.querySelectorAll("[data-figure]")) {
    if (!figures.has(element)) draw(element, JSON.parse(element.dataset.figure));
  }
}

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
  document.querySelectorAll(".chart").forEach(redraw);
});
document.addEventListener("htmx:load", drawNewCharts);
drawNewCharts();
