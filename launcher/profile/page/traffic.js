// The map of bytes between PEs. A large job's PEs share cells, but any one pair can be read.
const MAP_MARGIN = 30;
const MAP_SIDE = 256;
const BLOCK = Math.ceil(job.npes / MAP_SIDE);
const CELLS = Math.ceil(job.npes / BLOCK);
const CELL = Math.floor(MAP_SIDE / CELLS);
const pair = { from: 0, to: Math.min(1, job.npes - 1) };

function describePair({ from, to }) {
  return (
    `PE ${from} to PE ${to}: ${size(allBytes(from, to))}\n` +
    `${count(directBytes(from, to))} B by puts, gets and atomics\n` +
    `${count(collectiveBytes(from, to))} B by collectives`
  );
}

function cellTotals(kind) {
  const cells = new Float64Array(CELLS * CELLS);
  const addTo = (from, to, bytes) =>
    (cells[Math.floor(from / BLOCK) * CELLS + Math.floor(to / BLOCK)] += bytes);
  pes.forEach(({ sent, fetched, contributed }, pe) => {
    if (kind !== "direct") forEachPeer(contributed, (peer, bytes) => addTo(pe, peer, bytes));
    if (kind === "collective") return;
    forEachPeer(sent, (peer, bytes) => addTo(pe, peer, bytes));
    forEachPeer(fetched, (peer, bytes) => addTo(peer, pe, bytes));
  });
  return cells;
}

let totals = cellTotals(byId("traffic-kind").value);

function drawTraffic() {
  hideTip();
  const side = CELL * CELLS;
  const pen = prepare(byId("traffic"), MAP_MARGIN + side + 4, MAP_MARGIN + side + 4);
  const at = (cell) => MAP_MARGIN + cell * CELL;
  const most = largest(totals);
  const inner = CELL > 6 ? CELL - 1 : CELL;
  pen.fillStyle = colour("lane");
  pen.fillRect(at(0), at(0), side, side);
  pen.fillStyle = colour("send");
  totals.forEach((amount, i) => {
    if (!amount) return;
    pen.globalAlpha = 0.2 + 0.8 * Math.sqrt(amount / most);
    pen.fillRect(at(i % CELLS), at(Math.floor(i / CELLS)), inner, inner);
  });
  pen.globalAlpha = 1;
  pen.fillStyle = colour("quiet");
  pen.textAlign = "center";
  for (let i = 0; i < CELLS; i += 2 ** Math.ceil(Math.log2(Math.max(1, 30 / CELL)))) {
    pen.fillText(i * BLOCK, at(i + 0.5), MAP_MARGIN - 10);
    pen.fillText(i * BLOCK, MAP_MARGIN / 2 - 2, at(i + 0.5));
  }
  const [x, y] = [pair.to, pair.from].map((pe) => at(Math.floor(pe / BLOCK)));
  pen.strokeStyle = colour("ink");
  pen.strokeRect(x - 1.5, y - 1.5, inner + 3, inner + 3);
  for (const end of ["from", "to"])
    if (byId(end).valueAsNumber !== pair[end]) byId(end).value = pair[end];
  byId("pair").textContent = describePair(pair);
  byId("traffic-scale").textContent =
    `${BLOCK > 1 ? `A cell has ${BLOCK} PEs each way. ` : ""}The strongest cell is ${size(most)}. ` +
    "A collective counts as if each member's data went straight to each member that needs it.";
}

function pickPair(from, to) {
  [pair.from, pair.to] = [from, to].map((pe) => clamp(pe, 0, job.npes - 1));
  drawTraffic();
}

function pairAt(x, y) {
  const [from, to] = [y, x].map((place) => Math.floor(((place - MAP_MARGIN) / CELL) * BLOCK));
  return Math.min(from, to) >= 0 && Math.max(from, to) < job.npes ? { from, to } : null;
}

function showTraffic() {
  const canvas = byId("traffic");
  const move = (down, right) => () => pickPair(pair.from + down, pair.to + right);
  onKeys(canvas, {
    ArrowUp: move(-1, 0),
    ArrowDown: move(1, 0),
    ArrowLeft: move(0, -1),
    ArrowRight: move(0, 1),
  });
  onPeTyped(byId("from"), (pe) => pickPair(pe, pair.to));
  onPeTyped(byId("to"), (pe) => pickPair(pair.from, pe));
  byId("traffic-kind").onchange = ({ target }) => {
    totals = cellTotals(target.value);
    drawTraffic();
  };
  canvas.onclick = (event) => {
    const picked = pairAt(event.offsetX, event.offsetY);
    if (picked) pickPair(picked.from, picked.to);
  };
  explainOnHover(canvas, (x, y) => (pairAt(x, y) ? describePair(pairAt(x, y)) : ""));
}
