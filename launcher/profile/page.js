// Draws the report. All that comes from the user's program goes in through textContent.
"use strict";

const job = JSON.parse(document.querySelector(".job").textContent);
const pes = Array.from(document.querySelectorAll(".pe"), (data) => JSON.parse(data.textContent));
const [START, DURATION, SITE, PEER, BYTES, FIELDS] = [0, 1, 2, 3, 4, 5];
const FETCHES = 1;
const COLOURS = ["#2767c4", "#12876f", "#f0c987", "#7a8499"];
const LABEL_WIDTH = 64;
const MOST_ARROWS = 1500;
const LANE = Math.max(2, Math.min(34, Math.floor(540 / job.npes)));
const byId = (id) => document.getElementById(id);

function add(parent, tag, text = "", className = "") {
  return parent.appendChild(
    Object.assign(document.createElement(tag), { textContent: text, className }),
  );
}

function scaled(value, step, units, digits = 3) {
  let unit = 0;
  for (; value >= step && unit < units.length - 1; unit++) value /= step;
  return `${Number(value.toPrecision(value >= 1000 ? Math.max(4, digits) : digits))} ${units[unit]}`;
}

const time = (ns, digits) => scaled(ns, 1000, ["ns", "µs", "ms", "s"], digits);
const size = (bytes) => scaled(bytes, 1024, ["B", "KiB", "MiB", "GiB", "TiB"]);
const count = (number) => number.toLocaleString("en");
const largest = (numbers) => numbers.reduce((a, b) => Math.max(a, b), 0);

function prepare(canvas, width, height) {
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  canvas.style.width = `${width}px`;
  canvas.style.height = `${height}px`;
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = "12px system-ui, sans-serif";
  pen.textBaseline = "middle";
  return pen;
}

function explainOnHover(canvas, describe) {
  const tip = byId("tip");
  canvas.addEventListener("pointerleave", () => (tip.hidden = true));
  canvas.addEventListener("pointermove", (event) => {
    tip.textContent = describe(event.offsetX, event.offsetY);
    tip.hidden = !tip.textContent;
    tip.style.left = `${Math.min(event.clientX + 12, innerWidth - tip.offsetWidth - 20)}px`;
    tip.style.top = `${event.clientY + 14}px`;
  });
}

function showFinding(finding) {
  const line = (label, part) =>
    `${part.file ? `${part.file}:${part.line}: ` : ""}${label}: ${part.message}` +
    (part.code ? `\n    ${part.code.trim()}` : "");
  const notes = finding.notes.map((note) => line("note", note));
  const first = line(`${finding.severity}: ${finding.kind}`, finding);
  add(byId("findings"), "pre", [first, ...notes].join("\n"), finding.severity);
}

function showWords() {
  document.title = `${job.command[0]}: SoloSHMEM report`;
  byId("command").textContent = job.command.join(" ");
  byId("overview").textContent =
    `${job.npes} ${job.npes === 1 ? "PE" : "PEs"} ran for ${time(job.duration)} and ended with ` +
    `status ${job.status}. Peak heap: ${size(job.peakHeap)} per PE.`;
  for (const remark of job.remarks) add(byId("remarks"), "p", remark);
  if (!job.remarks.length) {
    const verdict = "No PE holds up the others, and no line makes thousands of tiny transfers.";
    add(byId("remarks"), "div", job.sites.length ? verdict : "No SHMEM call was recorded.");
  }
  byId("findings").hidden = !job.checked && !job.findings.length;
  job.findings.forEach(showFinding);
  if (!job.findings.length) add(byId("findings"), "div", "The checker found nothing.");
  const dropped = pes.reduce((sum, pe) => sum + pe.dropped, 0);
  byId("cut").hidden = !dropped;
  byId("cut").textContent = dropped
    ? `The timeline is cut after ${count(job.eventsPerPe)} events per PE, and leaves out ` +
      `${count(dropped)}. The totals below count every call.`
    : "";
}

function showBars(table, rows) {
  const longest = largest(rows.map((row) => row.value)) || 1;
  for (const { label, value, text } of rows) {
    const row = add(table, "tr");
    add(row, "td", label);
    add(add(row, "td", "", "bar"), "div").style.width = `${(100 * value) / longest}%`;
    add(row, "td", text);
  }
}

function showTables() {
  const range = (n) => (n < 2 ? `${n} B` : `${size(2 ** (n - 1))} to under ${size(2 ** n)}`);
  const sizes = job.sizes.map((value, n) => ({ label: range(n), value, text: count(value) }));
  showBars(byId("sizes"), sizes.filter((row) => row.value));
  const waits = job.waited.map((value, pe) => ({ label: `PE ${pe}`, value, text: time(value) }));
  showBars(byId("waits"), waits);
  for (const site of job.sites) {
    const row = add(byId("sites"), "tr");
    add(row, "td", site.location, "text");
    add(row, "td", site.routine, "text");
    for (const figure of [count(site.calls), size(site.bytes), time(site.ns)]) add(row, "td", figure);
    add(row, "td", (site.code || "").trim(), "text code");
  }
}

function showTraffic() {
  const { rows, block, bytes } = job.traffic;
  const margin = 34;
  const cell = Math.max(1, Math.floor(280 / rows));
  const pen = prepare(byId("traffic"), margin + cell * rows + 12, margin + cell * rows);
  const most = largest(bytes);
  bytes.forEach((amount, i) => {
    pen.fillStyle = amount ? `hsl(216 67% ${85 - 60 * Math.sqrt(amount / most)}%)` : "#f3f5f8";
    const side = cell > 6 ? cell - 1 : cell;
    pen.fillRect(margin + (i % rows) * cell, margin / 2 + Math.floor(i / rows) * cell, side, side);
  });
  pen.fillStyle = "#566074";
  pen.textAlign = "center";
  for (let i = 0; i < rows; i += 2 ** Math.ceil(Math.log2(Math.max(1, 30 / cell)))) {
    pen.fillText(i * block, margin + (i + 0.5) * cell, margin / 4);
    pen.fillText(i * block, margin / 2, margin / 2 + (i + 0.5) * cell);
  }
  byId("traffic-scale").textContent = `Puts, gets and atomics. The darkest cell is ${size(most)}.`;
  const last = (i) => Math.min((i + 1) * block, job.npes) - 1;
  const name = (i) => (block === 1 ? `PE ${i}` : `PEs ${i * block}-${last(i)}`);
  explainOnHover(byId("traffic"), (x, y) => {
    const [from, to] = [Math.floor((y - margin / 2) / cell), Math.floor((x - margin) / cell)];
    if (Math.min(from, to) < 0 || Math.max(from, to) >= rows) return "";
    return `${name(from)} to ${name(to)}: ${size(bytes[from * rows + to])}`;
  });
}

function wholeRun() {
  const busy = pes.map((pe) => pe.events).filter((events) => events.length);
  const end = (events) => events.at(START - FIELDS) + events.at(DURATION - FIELDS);
  if (!busy.length) return { start: 0, span: job.duration };
  const start = Math.min(...busy.map((events) => events[START]));
  return { start, span: Math.max(largest(busy.map(end)) - start, 100) };
}

const whole = wholeRun();
let view = whole;
const plotWidth = () => byId("lanes").clientWidth - LABEL_WIDTH;
const xOf = (ns, width) => LABEL_WIDTH + ((ns - view.start) / view.span) * width;
const timeAt = (x) => view.start + ((x - LABEL_WIDTH) / plotWidth()) * view.span;

function drawAxis(width) {
  const pen = prepare(byId("axis"), LABEL_WIDTH + width, 20);
  const rough = (view.span * 110) / width;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((multiple) => multiple * power >= rough);
  pen.fillStyle = "#566074";
  for (let tick = Math.ceil(view.start / step); tick * step < view.start + view.span; tick++) {
    pen.fillRect(xOf(tick * step, width), 4, 1, 16);
    pen.fillText(time(tick * step, 10), xOf(tick * step, width) + 4, 10);
  }
}

// Returns the lane's transfers, one for each peer in each few pixels.
function drawLane(pen, pe, width) {
  const { events } = pes[pe];
  const gap = LANE > 8 ? Math.round(LANE / 4) : 0;
  const painted = COLOURS.map(() => -1);
  const arrows = new Map();
  pen.fillStyle = "#f3f5f8";
  pen.fillRect(LABEL_WIDTH, pe * LANE + gap, width, LANE - 2 * gap);
  for (let i = 0; i < events.length; i += FIELDS) {
    const left = Math.max(xOf(events[i + START], width), LABEL_WIDTH);
    const right = Math.min(xOf(events[i + START] + events[i + DURATION], width), LABEL_WIDTH + width);
    if (right < left) continue;
    const { activity } = job.sites[events[i + SITE]];
    const peer = events[i + PEER];
    if (peer >= 0 && peer !== pe) {
      const [from, to] = activity === FETCHES ? [peer, pe] : [pe, peer];
      arrows.set(Math.floor(left / 8) * job.npes + peer, { left, right, from, to, activity });
    }
    if (painted[activity] === Math.floor(right)) continue;
    painted[activity] = Math.floor(right);
    pen.fillStyle = COLOURS[activity];
    pen.fillRect(left, pe * LANE + gap, Math.max(right - left, 1), LANE - 2 * gap);
  }
  return [...arrows.values()];
}

function drawArrow(pen, { left, right, from, to, activity }) {
  const [top, tip] = [(from + 0.5) * LANE, (to + 0.5) * LANE];
  const angle = Math.atan2(tip - top, right - left);
  const head = Math.min(7, LANE);
  pen.strokeStyle = COLOURS[activity];
  pen.beginPath();
  pen.moveTo(left, top);
  pen.lineTo(right, tip);
  for (const side of [-0.45, 0.45]) {
    pen.moveTo(right, tip);
    pen.lineTo(right - head * Math.cos(angle + side), tip - head * Math.sin(angle + side));
  }
  pen.stroke();
}

function drawTimeline() {
  byId("timeline").style.height = `${LANE * job.npes}px`;
  const width = plotWidth();
  const pen = prepare(byId("timeline"), LABEL_WIDTH + width, LANE * job.npes);
  const arrows = pes.flatMap((_, pe) => drawLane(pen, pe, width));
  const every = Math.ceil(arrows.length / MOST_ARROWS);
  pen.globalAlpha = 0.6;
  for (let i = 0; i < arrows.length; i += every) drawArrow(pen, arrows[i]);
  pen.globalAlpha = 1;
  pen.fillStyle = "#1c2330";
  for (let pe = 0; pe < job.npes; pe += 2 ** Math.ceil(Math.log2(Math.max(1, 20 / LANE))))
    pen.fillText(`PE ${pe}`, 0, Math.max((pe + 0.5) * LANE, 6));
  drawAxis(width);
  const thinned = every > 1 ? ", with a sample of the arrows" : "";
  byId("view").textContent = `Showing ${time(view.span)}${thinned}`;
}

function moveView(start, span = view.span) {
  const latest = whole.start + whole.span - span;
  view = { start: Math.max(whole.start, Math.min(start, latest)), span };
  drawTimeline();
}

function zoom(factor, centre = view.start + view.span / 2) {
  const span = Math.max(100, Math.min(view.span / factor, whole.span));
  moveView(centre - ((centre - view.start) * span) / view.span, span);
}

function describeEventAt(x, y) {
  const pe = Math.floor(y / LANE);
  const events = pes[pe]?.events ?? [];
  const moment = timeAt(x);
  let [nearest, distance] = [-1, (3 * view.span) / plotWidth()];
  for (let i = 0; i < events.length; i += FIELDS) {
    const away = Math.max(events[i + START] - moment, moment - events[i + START] - events[i + DURATION]);
    if (away < distance) [nearest, distance] = [i, away];
  }
  if (nearest < 0) return "";
  const [, duration, site, peer, bytes] = events.slice(nearest, nearest + FIELDS);
  const { routine, location } = job.sites[site];
  const moved = peer < 0 ? "" : `, ${size(bytes)} with PE ${peer}`;
  return `PE ${pe}: ${routine}\n${location}\n${time(duration)}${moved}`;
}

function showTimeline() {
  const canvas = byId("timeline");
  byId("zoom-in").onclick = () => zoom(2);
  byId("zoom-out").onclick = () => zoom(0.5);
  byId("zoom-all").onclick = () => moveView(whole.start, whole.span);
  canvas.ondblclick = (event) => zoom(4, timeAt(event.offsetX));
  canvas.onwheel = (event) => {
    if (event.offsetX < LABEL_WIDTH) return;
    event.preventDefault();
    zoom(event.deltaY < 0 ? 1.3 : 1 / 1.3, timeAt(event.offsetX));
  };
  canvas.onpointermove = (event) => {
    if (event.buttons) moveView(view.start - (event.movementX * view.span) / plotWidth());
  };
  canvas.onkeydown = (event) => {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (direction) moveView(view.start + (direction * view.span) / 5);
  };
  explainOnHover(canvas, describeEventAt);
  addEventListener("resize", drawTimeline);
  drawTimeline();
}

showWords();
showTables();
showTraffic();
showTimeline();
