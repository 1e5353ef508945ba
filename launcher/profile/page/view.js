// The stretch of time that is shown, and what is picked in it.
const LABEL_WIDTH = 56;
const SHORTEST_SPAN = 100;

function wholeRun() {
  const busy = pes.filter((pe) => pe.events.length);
  // Only a region starts later than the job.
  if (!busy.length || !(job.prediction && job.prediction.is_region)) return { start: 0, span: job.duration };
  const start = Math.min(...busy.map((pe) => pe.events[0].start));
  const endOf = (pe) => (job.failure || pe.cut ? pe.ended : largest(pe.events.map((e) => e.end)));
  return { start, span: Math.max(largest(busy.map(endOf)) - start, SHORTEST_SPAN) };
}

const whole = wholeRun();
const view = { ...whole, width: 1, pe: 0, call: -1, onChange: null };
const xOf = (ns) => LABEL_WIDTH + ((ns - view.start) / view.span) * view.width;
const timeAt = (x) => view.start + ((x - LABEL_WIDTH) / view.width) * view.span;

function moveView(start, span = view.span) {
  view.start = clamp(start, whole.start, whole.start + whole.span - span);
  view.span = span;
  view.onChange();
}

// Zooming keeps the picked call in view.
function focusOfView() {
  const event = pes[view.pe].events[view.call];
  const end = view.start + view.span;
  if (!event || event.end < view.start || event.start > end) return view.start + view.span / 2;
  return (Math.max(event.start, view.start) + Math.min(event.end, end)) / 2;
}

function zoom(factor, centre = focusOfView()) {
  const span = clamp(view.span / factor, SHORTEST_SPAN, whole.span);
  moveView(centre - ((centre - view.start) * span) / view.span, span);
}

// Brings the call into view.
function pick(pe, call = -1) {
  view.pe = clamp(pe, 0, job.npes - 1);
  view.call = call;
  const event = pes[view.pe].events[call];
  const isHidden = event && (event.end < view.start || event.start > view.start + view.span);
  moveView(isHidden ? event.start - view.span / 2 : view.start);
}

// The index of the PE's call at x, or within `reach` pixels of it. -1 if there is none.
function callAt(pe, x, reach) {
  const moment = timeAt(x);
  let [nearest, distance] = [-1, (reach * view.span) / view.width];
  pes[pe].events.forEach(({ start, end }, index) => {
    const away = Math.max(start - moment, moment - end);
    if (away < distance) [nearest, distance] = [index, away];
  });
  return x < LABEL_WIDTH ? -1 : nearest;
}
