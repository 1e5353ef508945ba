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

// A field for a PE's number. What is no PE brings back the choice from before the typing, since
// "300" passes through "30" on its way.
function onPeTyped(input, choose) {
  let before = input.valueAsNumber;
  input.max = job.npes - 1;
  input.required = true;
  input.onfocus = () => input.validity.valid && (before = input.valueAsNumber);
  input.oninput = () => {
    const { value, validity, valueAsNumber } = input;
    if (validity.valid) return choose(valueAsNumber);
    if (!value) return;
    choose(before);
    input.value = value;
  };
  input.onchange = () => input.reportValidity() && (before = input.valueAsNumber);
}

// Runs the action for a key, which then does not scroll the page.
function onKeys(element, actions) {
  element.onkeydown = (event) => {
    if (!actions[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    actions[event.key]();
  };
}
