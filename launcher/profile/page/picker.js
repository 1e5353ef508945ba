// The picked PE: its lane at full size, its totals, and one call in words.
const ROW_HEIGHT = 44;

function describeCall(pe, index) {
  const event = pes[pe].events[index];
  if (!event) return "";
  const { start, end, site, peer, bytes, kind } = event;
  const what = kind === POLLING_LOOP ? `polling with ${site.routine}` : site.routine;
  const direction = site.activity === FETCHES ? "from" : "to";
  const moved = peer >= 0 ? `, ${size(bytes)} ${direction} PE ${peer}` : bytes ? `, ${size(bytes)}` : "";
  const ending = kind === UNRETURNED ? ", and never returned" : "";
  return `PE ${pe}: ${what}\n${site.location}\n${time(end - start)} from ${time(start, 6)}${moved}${ending}`;
}

function drawPicked() {
  const { pe, call } = view;
  const { events, dropped } = pes[pe];
  const pen = prepare(byId("row"), LABEL_WIDTH + view.width, ROW_HEIGHT);
  drawLane(pen, laneColours(), pe, 4, ROW_HEIGHT - 8);
  pen.fillStyle = pen.strokeStyle = colour("ink");
  pen.fillText(`PE ${pe}`, 0, ROW_HEIGHT / 2);
  const [left, right] = events[call] ? edgesOf(events[call]) : [1, 0];
  if (left <= right) pen.strokeRect(left - 1.5, 1.5, right - left + 3, ROW_HEIGHT - 3);
  if (byId("pe").valueAsNumber !== pe) byId("pe").value = pe;
  const sent = sum(pes.map((_, to) => allBytes(pe, to)));
  const received = sum(pes.map((_, from) => allBytes(from, pe)));
  byId("pe-totals").textContent =
    `PE ${pe} waited ${shareOfRun(job.waited[pe])}. ${size(sent)} went out and ${size(received)} ` +
    `came in.${dropped ? ` Its lane lacks ${count(dropped)} calls.` : ""}`;
  byId("call").textContent =
    describeCall(pe, call) || (events.length ? "No call is picked." : "It recorded no call.");
}

// With none picked, it starts from what is in view.
function stepCall(step) {
  const { events } = pes[view.pe];
  const next = view.call < 0 ? events.findIndex(({ end }) => end >= view.start) : view.call + step;
  pick(view.pe, clamp(next, 0, events.length - 1));
}

function showPicker() {
  onPeTyped(byId("pe"), pick);
  byId("previous-call").onclick = () => stepCall(-1);
  byId("next-call").onclick = () => stepCall(1);
}
