// The tooltip. It goes whenever what lies under the pointer may have changed.
const hideTip = () => (byId("tip").hidden = true);

function showTip(text, x, y) {
  const tip = byId("tip");
  const { clientWidth, clientHeight } = document.documentElement;
  tip.textContent = text;
  tip.hidden = !text;
  const fitsBelow = y + 18 + tip.offsetHeight <= clientHeight;
  tip.style.left = `${clamp(x + 12, 0, clientWidth - tip.offsetWidth - 4)}px`;
  tip.style.top = `${Math.max(0, fitsBelow ? y + 14 : y - 14 - tip.offsetHeight)}px`;
}

function explainOnHover(canvas, describe) {
  canvas.addEventListener("pointerleave", hideTip);
  canvas.addEventListener("pointermove", (event) => {
    const hovers = event.pointerType !== "touch" && !event.buttons;
    showTip(hovers ? describe(event.offsetX, event.offsetY) : "", event.clientX, event.clientY);
  });
}

for (const name of ["scroll", "keydown", "resize"]) addEventListener(name, hideTip, true);
