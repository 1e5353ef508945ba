// The job's data, and its figures as text.
const job = JSON.parse(document.querySelector(".job").textContent);
const FETCHES = 1;
const [RETURNED, POLLING_LOOP, UNRETURNED] = [0, 1, 2];

// Traffic comes as pairs of a number of bytes, and how many PEs in a row it holds for.
function forEachPeer(runs, visit) {
  for (let i = 0, first = 0; i < runs.length; first += runs[i + 1], i += 2)
    for (let peer = first; runs[i] && peer < first + runs[i + 1]; peer++) visit(peer, runs[i]);
}

function bytesFor(runs, peer) {
  let i = 0;
  for (let end = runs[1]; end <= peer; end += runs[i + 1]) i += 2;
  return runs[i];
}

function readPe(element) {
  const pe = JSON.parse(element.textContent);
  const events = [];
  for (let i = 0; i < pe.events.length; i += 6) {
    const [start, duration, line, peer, bytes, kind] = pe.events.slice(i, i + 6);
    events.push({ start, end: start + duration, site: job.sites[line], peer, bytes, kind });
  }
  events.sort((a, b) => a.start - b.start || b.end - a.end);
  return { ...pe, events };
}

const pes = Array.from(document.querySelectorAll(".pe"), readPe);
const directBytes = (from, to) => bytesFor(pes[from].sent, to) + bytesFor(pes[to].fetched, from);
const collectiveBytes = (from, to) => bytesFor(pes[from].contributed, to);
const allBytes = (from, to) => directBytes(from, to) + collectiveBytes(from, to);

function scaled(value, step, units, digits = 3) {
  let unit = 0;
  for (; value >= step && unit < units.length - 1; unit++) value /= step;
  const maximumSignificantDigits = value >= 1000 ? Math.max(4, digits) : digits;
  return `${value.toLocaleString("en", { maximumSignificantDigits })} ${units[unit]}`;
}

const time = (ns, digits) => scaled(ns, 1000, ["ns", "us", "ms", "s"], digits);
const size = (bytes) => scaled(bytes, 1024, ["B", "KiB", "MiB", "GiB", "TiB"]);
const count = (number) => number.toLocaleString("en");
const largest = (numbers) => numbers.reduce((a, b) => Math.max(a, b), 0);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
