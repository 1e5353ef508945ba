// The headline, the findings and the advice.
function showHeadline() {
  document.title = `${job.failure ? "Failed: " : ""}${job.command[0]}: SoloSHMEM report`;
  byId("command").textContent = job.command.join(" ");
  byId("failure").hidden = !job.failure;
  byId("failure").textContent = job.failure && `The job failed: ${job.failure}`;
  byId("search").hidden = !job.search;
  byId("search").textContent = job.search;
  const { prediction } = job;
  const region = prediction && prediction.is_region ? ", in the region that shmem_pcontrol marks" : "";
  const total = time(job.measured);
  let run = `ran for ${total} and ended`;
  if (prediction && job.failure)
    run = `ran for ${total} of virtual time on ${prediction.network}${region}, until the job ended`;
  else if (prediction)
    run = `${job.npes === 1 ? "is" : "are"} predicted to take ${total} on ${prediction.network}${region}. The job ended`;
  byId("overview").textContent =
    `${count(job.npes)} ${job.npes === 1 ? "PE" : "PEs"} ${run} with status ${job.status}. ` +
    `Peak heap: ${size(job.peakHeap)} per PE.`;
}

function showPrediction() {
  const section = byId("prediction");
  section.hidden = !job.prediction || Boolean(job.failure);
  if (section.hidden) return;
  const rows = ["computing", "communicating", "waiting"].map((label) => {
    const value = job.prediction[`${label}_ns`];
    return { label, value, text: shareOfRun(value) };
  });
  showBars(byId("split"), rows, job.measured);
  const { hosts, notes } = job.prediction;
  const where = `${count(hosts)} ${hosts === 1 ? "host" : "hosts"}`;
  add(section, "p", `These are the mean PE's, on ${where}. Every time on this page is predicted.`, "quiet");
  for (const note of notes) add(section, "p", `Note: ${note}`, "note");
}

function showFindings() {
  const section = byId("findings");
  section.hidden = !job.findings.length && !job.unchecked && (!job.checked || job.failure);
  for (const { text, severity } of job.findings) add(section, "pre", text, severity);
  if (!job.findings.length) add(section, "p", "The checker found nothing.");
  if (job.unchecked) add(section, "p", job.unchecked, "note");
}

function showRemarks() {
  const section = byId("remarks");
  for (const remark of job.remarks) add(section, "p", remark, "note");
  if (job.remarks.length) return;
  section.hidden = Boolean(job.failure);
  const verdict =
    "In the calls that were recorded, no PE waits much longer than another, no lock is hot, and " +
    "no line makes thousands of tiny transfers.";
  add(section, "p", job.sites.length ? verdict : "No SHMEM call was recorded.");
}

function showGaps() {
  const dropped = sum(pes.map((pe) => pe.dropped));
  const say = (text) => add(byId("gaps"), "p", text, "note");
  if (dropped)
    say(
      `The timeline is cut after ${count(job.eventsPerPe)} events per PE, and leaves out ` +
        `${count(dropped)} where it is hatched. The totals count them.`,
    );
  if (job.skipped)
    say(`shmem_pcontrol paused recording for ${count(job.skipped)} calls. They are in no figure.`);
  if (job.failure) say("A failure may cut a run short. A red line marks where each PE ended.");
}

function showWords() {
  showHeadline();
  showPrediction();
  showFindings();
  showRemarks();
  showGaps();
}
