// Line plots, whose keys give the values under the pointer.

const PLOT = { width: 540, height: 230, left: 44, right: 514, top: 10, bottom: 190 };
const brief = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 }).format;
const exact = new Intl.NumberFormat("en", { maximumFractionDigits: 2 }).format;

function shape(parent, tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

// Round ticks that span 0 and the values, and where a value lies between two places.
function axis(values, from, to) {
  const low = Math.min(0, ...values), span = Math.max(0, ...values) - low || 1;
  const power = 10 ** Math.floor(Math.log10(span / 5));
  const round = power * [1, 2, 5, 10].find((factor) => factor * power >= span / 5);
  const gap = values.every(Number.isInteger) ? Math.max(round, 1) : round;
  const first = Math.floor(low / gap), count = Math.ceil((low + span) / gap) - first;
  const ticks = Array.from({ length: count + 1 }, (_, number) => (first + number) * gap);
  return { ticks, at: (value) => from + ((to - from) * (value - ticks[0])) / (count * gap) };
}

function showPlot(plot) {
  const figure = byId("plots").appendChild(make("figure")), lines = Object.entries(plot.lines);
  figure.className = lines.length ? "plot" : "plot empty";
  figure.append(make("figcaption", plot.title));
  figure.append(Object.assign(make("p", plot.about), { className: "about" }));
  if (!lines.length) return;

  const { width, height, left, right, top, bottom } = PLOT;
  const points = lines.flatMap(([, line]) => line);
  const x = axis(points.map(([across]) => across), left, right);
  const y = axis(points.map(([, up]) => up), bottom, top);
  const svg = shape(figure, "svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": plot.title });
  for (const tick of y.ticks) {
    shape(svg, "line", { x1: left, x2: right, y1: y.at(tick), y2: y.at(tick) });
    shape(svg, "text", { x: left - 8, y: y.at(tick) + 4, "text-anchor": "end" }, brief(tick));
  }
  for (const tick of x.ticks) {
    shape(svg, "text", { x: x.at(tick), y: bottom + 16, "text-anchor": "middle" }, exact(tick));
  }
  const label = shape(svg, "text", { x: (left + right) / 2, y: height - 6, "text-anchor": "middle" });
  const cursor = shape(svg, "line", { class: "cursor", y1: top, y2: bottom });

  const keys = lines.map(([, line], number) => {
    const style = `--key: var(--line-${number % 4})`;
    const places = line.map(([across, up]) => [x.at(across), y.at(up)]);
    const legs = places.map(([a, b]) => (plot.stairs ? `H${a}V${b}` : `L${a},${b}`));
    shape(svg, "path", { style, d: `M${places[0]}${legs.join("")}` });
    if (!plot.stairs) for (const [cx, cy] of places) shape(svg, "circle", { style, cx, cy, r: 3.5 });
    return figure.appendChild(Object.assign(make("span"), { className: "key", style }));
  });

  // With no place given, the keys show the last values.
  function read(across) {
    const pointing = across !== undefined, at = pointing ? x.at(across) : -1;
    for (const end of ["x1", "x2"]) cursor.setAttribute(end, at);
    label.textContent = pointing ? `${exact(across)} ${plot.across}` : plot.across;
    lines.forEach(([name, line], number) => {
      const point = line.findLast(([own]) => !pointing || own <= across);
      keys[number].textContent = point ? `${name}: ${exact(point[1])}` : name;
    });
  }

  svg.onpointermove = (event) => {
    const at = (event.offsetX * width) / svg.clientWidth;
    const off = ([across]) => Math.abs(x.at(across) - at);
    read(points.reduce((best, point) => (off(point) < off(best) ? point : best))[0]);
  };
  svg.onpointerleave = () => read();
  read();
}
