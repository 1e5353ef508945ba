// Moving through the timeline by mouse, touch and keyboard.
function drawTimeline() {
  hideTip();
  view.width = Math.max(byId("lanes").clientWidth - LABEL_WIDTH, 1);
  const thinned = drawLanes() ? ", with a sample of the arrows" : "";
  drawAxis();
  drawPicked();
  byId("view").textContent = `Showing ${time(view.span)}${thinned}`;
}

function followPointer(canvas, peAt) {
  let press = null;
  canvas.onpointerdown = ({ clientX }) => (press = { clientX, start: view.start, drags: false });
  canvas.onpointermove = ({ clientX, buttons }) => {
    if (!press || !buttons) return;
    press.drags = press.drags || Math.abs(clientX - press.clientX) > 6;
    if (press.drags) moveView(press.start - ((clientX - press.clientX) * view.span) / view.width);
  };
  canvas.onpointerup = ({ offsetX, offsetY, pointerType }) => {
    const pe = peAt(offsetY);
    if (press && !press.drags) pick(pe, callAt(pe, offsetX, pointerType === "touch" ? 20 : 4));
    press = null;
  };
  canvas.ondblclick = (event) => zoom(4, timeAt(event.offsetX));
  canvas.onwheel = (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoom(event.deltaY < 0 ? 1.3 : 1 / 1.3, timeAt(event.offsetX));
  };
  explainOnHover(canvas, (x, y) => describeCall(peAt(y), callAt(peAt(y), x, 4)));
}

function showTimeline() {
  const keys = {
    "+": () => zoom(2),
    "=": () => zoom(2),
    "-": () => zoom(0.5),
    ArrowUp: () => pick(view.pe - 1),
    ArrowDown: () => pick(view.pe + 1),
    ArrowLeft: () => moveView(view.start - view.span / 5),
    ArrowRight: () => moveView(view.start + view.span / 5),
  };
  onKeys(byId("timeline"), keys);
  onKeys(byId("row"), {
    ...keys,
    ArrowLeft: () => stepCall(-1),
    ArrowRight: () => stepCall(1),
    Home: () => pick(view.pe, 0),
    End: () => pick(view.pe, pes[view.pe].events.length - 1),
  });
  followPointer(byId("timeline"), (y) => clamp(Math.floor(y / LANE), 0, job.npes - 1));
  followPointer(byId("row"), () => view.pe);
  byId("zoom-in").onclick = keys["+"];
  byId("zoom-out").onclick = keys["-"];
  byId("zoom-all").onclick = () => moveView(whole.start, whole.span);
  view.onChange = drawTimeline;
}
