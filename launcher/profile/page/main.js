// Puts the page together.
function drawCanvases() {
  drawTraffic();
  drawTimeline();
}

showWords();
showSteps();
showTables();
showPicker();
showTimeline();
showTraffic();
drawCanvases();
// After Back, a browser may have put old numbers into the fields.
addEventListener("pageshow", () => setTimeout(drawCanvases));
// A scroll bar that comes or goes changes the width too.
new ResizeObserver(() => requestAnimationFrame(drawTimeline)).observe(byId("overview"));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", drawCanvases);
