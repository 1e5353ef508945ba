// The tables of sizes, waits and source lines.
function showBars(table, rows, full) {
  for (const { label, value, text } of rows) {
    const row = add(table, "tr");
    add(row, "td", label);
    add(add(row, "td", "", "bar"), "div").style.width = `${Math.min(100, (100 * value) / full)}%`;
    add(row, "td", text);
  }
}

const shareOfRun = (ns) => `${time(ns)} (${Math.min(100, Math.round((100 * ns) / job.measured))}%)`;

function showTables() {
  const range = (n) => (n < 2 ? `${n} B` : `${size(2 ** (n - 1))} to under ${size(2 ** n)}`);
  const sizes = job.sizes.map((value, n) => ({ label: range(n), value, text: count(value) }));
  showBars(byId("sizes"), sizes.filter((row) => row.value), largest(job.sizes));
  const waits = job.waited.map((value, pe) => ({ label: `PE ${pe}`, value, text: shareOfRun(value) }));
  showBars(byId("waits"), waits, job.measured);
  byId("messages").hidden = !largest(job.sizes);
  byId("lines").hidden = !job.sites.length;
  const headings = byId("sites").querySelectorAll("th");
  for (const site of job.sites) {
    const row = add(byId("sites"), "tr");
    add(add(row, "td", site.location, "text place"), "div", (site.code || "").trim(), "code");
    add(row, "td", site.routine, "text");
    [count(site.calls), size(site.bytes), time(site.ns), time(site.longest)].forEach((figure, i) => {
      add(row, "td", figure).dataset.heading = headings[2 + i].textContent;
    });
  }
}
