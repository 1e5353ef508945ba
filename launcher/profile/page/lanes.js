// Draws the time axis, the PEs' lanes and the arrows between them.
const MOST_ARROWS = 1500;
const LANE = clamp(Math.floor(540 / job.npes), 1, 34);
const activityColours = () => ["send", "fetch", "wait", "other"].map(colour);

function drawAxis() {
  const pen = prepare(byId("axis"), LABEL_WIDTH + view.width, 20);
  const rough = (view.span * 110) / view.width;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((multiple) => multiple * power >= rough);
  pen.fillStyle = colour("quiet");
  for (let tick = Math.ceil(view.start / step); tick * step < view.start + view.span; tick++) {
    pen.fillRect(xOf(tick * step), 4, 1, 16);
    const [label, left] = [time(tick * step, 10), xOf(tick * step) + 4];
    if (left + pen.measureText(label).width <= LABEL_WIDTH + view.width) pen.fillText(label, left, 10);
  }
}

const edgesOf = ({ start, end }) => [
  Math.max(xOf(start), LABEL_WIDTH),
  Math.min(xOf(end), LABEL_WIDTH + view.width),
];

function laneColours() {
  const [lane, wait, unreturned, quiet] = ["lane", "wait", "unreturned", "quiet"].map(colour);
  return { lane, wait, unreturned, quiet, activities: activityColours() };
}

// Returns the lane's transfers, one for each peer in each few pixels.
function drawLane(pen, colours, pe, top, height) {
  const { events, cut, ended } = pes[pe];
  const painted = new Map();
  const arrows = new Map();
  pen.fillStyle = colours.lane;
  pen.fillRect(LABEL_WIDTH, top, view.width, height);
  let pollsUntil = 0;
  for (const event of events) {
    const [left, right] = edgesOf(event);
    const { peer, kind, site } = event;
    if (kind === POLLING_LOOP) pollsUntil = event.end;
    // A loop's own calls are drawn once they can be told apart.
    const isLostInLoop = kind === RETURNED && event.end <= pollsUntil && right - left < 2;
    if (right < left || isLostInLoop) continue;
    if (peer >= 0 && peer !== pe) {
      const [from, to] = site.activity === FETCHES ? [peer, pe] : [pe, peer];
      arrows.set(Math.floor(left / 8) * job.npes + peer, { left, right, from, to, site });
    }
    const fill = [colours.activities[site.activity], colours.wait, colours.unreturned][kind];
    if (painted.get(fill) === Math.floor(right)) continue;
    painted.set(fill, Math.floor(right));
    pen.fillStyle = fill;
    pen.fillRect(left, top, Math.max(right - left, 1), height);
  }
  pen.fillStyle = colours.quiet;
  const [cutLeft, end] = edgesOf({ start: cut, end: ended });
  for (let x = 8 * Math.ceil(cutLeft / 8); cut && x < end; x += 8) pen.fillRect(x, top, 1, height);
  pen.fillStyle = colours.unreturned;
  if (job.failure && xOf(ended) >= LABEL_WIDTH) pen.fillRect(xOf(ended) - 2, top, 2, height);
  return [...arrows.values()];
}

function drawArrow(pen, { left, right, from, to }) {
  const [tail, tip] = [(from + 0.5) * LANE, (to + 0.5) * LANE];
  const angle = Math.atan2(tip - tail, right - left);
  const head = Math.min(7, LANE);
  pen.beginPath();
  pen.moveTo(left, tail);
  pen.lineTo(right, tip);
  for (const side of [-0.45, 0.45]) {
    pen.moveTo(right, tip);
    pen.lineTo(right - head * Math.cos(angle + side), tip - head * Math.sin(angle + side));
  }
  pen.stroke();
}

// Spreads the allowance over the pairs of PEs, each of which keeps at least one arrow.
function sampleOf(arrows) {
  const every = Math.ceil(arrows.length / MOST_ARROWS);
  const met = new Map();
  return arrows.filter(({ from, to }) => {
    const pair = from * job.npes + to;
    met.set(pair, (met.get(pair) || 0) + 1);
    return (met.get(pair) - 1) % every === 0;
  });
}

// Returns whether some arrows were left out.
function drawLanes() {
  const pen = prepare(byId("timeline"), LABEL_WIDTH + view.width, Math.max(LANE * job.npes, 12));
  const gap = LANE > 8 ? Math.round(LANE / 4) : 0;
  const colours = laneColours();
  const arrows = pes.flatMap((_, pe) => drawLane(pen, colours, pe, pe * LANE + gap, LANE - 2 * gap));
  const sample = sampleOf(arrows);
  pen.globalAlpha = 0.6;
  for (const arrow of sample) {
    pen.strokeStyle = colours.activities[arrow.site.activity];
    drawArrow(pen, arrow);
  }
  pen.globalAlpha = 1;
  pen.fillStyle = colour("ink");
  for (let pe = 0; pe < job.npes; pe += 2 ** Math.ceil(Math.log2(Math.max(1, 20 / LANE))))
    pen.fillText(`PE ${pe}`, 0, Math.max((pe + 0.5) * LANE, 6));
  pen.fillRect(LABEL_WIDTH - 6, view.pe * LANE + gap, 4, Math.max(LANE - 2 * gap, 2));
  return sample.length < arrows.length;
}
