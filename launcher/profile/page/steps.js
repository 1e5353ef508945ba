// The steps that led to a failure, as a sequence chart: a column for each thread, and time downwards.
function showSteps() {
  if (!job.steps) return;
  byId("explanation").hidden = false;
  const hasThreads = job.steps.some(({ thread }) => thread);
  const nameOf = ({ pe, thread }) => (hasThreads ? `PE ${pe} thread ${thread}` : `PE ${pe}`);
  const inOrder = [...job.steps].sort((a, b) => a.pe - b.pe || a.thread - b.thread);
  const names = [...new Set(inOrder.map(nameOf))];
  const heading = add(byId("steps"), "tr");
  for (const name of names) add(heading, "th", name);
  let last = 0;
  for (const step of job.steps) {
    const gap = step.step - last - 1;
    last = step.step;
    if (gap) {
      const words = `${count(gap)} ${gap === 1 ? "step is" : "steps are"} left out.`;
      add(add(byId("steps"), "tr"), "td", words, "quiet").colSpan = names.length;
    }
    const row = add(byId("steps"), "tr");
    const cells = names.map(() => add(row, "td"));
    const words = step.message.replace(new RegExp(`^${nameOf(step)}('s)? `), "");
    const isLate = / \(in flight\)| arrives now/.test(words);
    add(cells[names.indexOf(nameOf(step))], "div", `${step.step}. ${words}`, isLate ? "step late" : "step");
  }
  if (job.fix) add(byId("remedy"), "p", `The likely fix: ${job.fix}.`, "note");
  if (!job.replay) return;
  add(byId("remedy"), "p", "This command repeats the run. Add --steps to it to see every step.");
  add(byId("remedy"), "pre", job.replay, "command");
}
