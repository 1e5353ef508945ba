// Making elements and canvases. All that comes from the user's program goes in through textContent.
const byId = (id) => document.getElementById(id);

function add(parent, tag, text = "", className = "") {
  return parent.appendChild(
    Object.assign(document.createElement(tag), { textContent: text, className }),
  );
}

const colour = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`).trim();

function prepare(canvas, width, height) {
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  canvas.style.width = `${width}px`;
  canvas.style.height = `${height}px`;
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = "12px system-ui, sans-serif";
  pen.textBaseline = "middle";
  return pen;
}

// A field for a PE's number. What is no PE leaves the choice as it was.
function onPeTyped(input, choose) {
  input.max = job.npes - 1;
  input.required = true;
  input.oninput = () => input.validity.valid && choose(input.valueAsNumber);
  input.onchange = () => input.reportValidity();
}

// Runs the action for a key, which then does not scroll the page.
function onKeys(element, actions) {
  element.onkeydown = (event) => {
    if (!actions[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    actions[event.key]();
  };
}
