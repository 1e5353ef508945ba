// Puts the page together.
function drawCanvases() {
  drawTraffic();
  drawTimeline();
}

showWords();
showTables();
showPicker();
showTimeline();
showTraffic();
drawCanvases();
// A scroll bar that comes or goes changes the width too.
new ResizeObserver(() => requestAnimationFrame(drawTimeline)).observe(byId("overview"));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", drawCanvases);
