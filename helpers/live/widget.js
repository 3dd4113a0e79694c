// Builds the controls, reports what the learner does to them, and paints the frames that Python
// sends back. Every number comes from Python.

// One request at a time would wait on the socket's acknowledgement delay, about 40 ms a trip.
const IN_FLIGHT = 2;
const PATIENCE_MS = 1500;
const PLAY_MS = 60;
const PIECE_BYTES = 2_000_000;

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  // Without this, JupyterLab takes the arrow keys and Enter for itself.
  if (tag === "input" || tag === "button") element.dataset.lmSuppressShortcuts = "true";
  element.append(...children);
  return element;
}

function setText(element, text) {
  const node = element.firstChild ?? (text && element.appendChild(new Text()));
  if (node && node.data !== text) node.data = text;
}

// Gives `parent` one child for each item, reusing those that it has.
function fill(parent, items, create, update) {
  while (parent.children.length > items.length) parent.lastChild.remove();
  items.forEach((item, i) => update(parent.children[i] ?? parent.appendChild(create(i)), item, i));
}

// What is typed counts on Enter, or on leaving the box. Until then, Python does not write over it.
function textBox(commit, ariaLabel) {
  const box = make("input", { type: "text", ariaLabel, spellcheck: false });
  let typing = false;
  box.oninput = () => (typing = true);
  box.onblur = () => {
    if (typing) commit(box.value);
    typing = false;
  };
  // JupyterLab cancels Enter's default action in a box, so no "change" event follows it.
  box.addEventListener("keydown", ({ key }) => key === "Enter" && box.onblur());
  return { box, write: (text) => typing || box.value === text || (box.value = text) };
}

// Requests to Python. While it is busy they wait here, and a newer position replaces an older one.
function connect(model, onWaiting) {
  const view = Math.random();
  let queue = [], buffers = [], sent = 0, answered = 0, timer, late = false, whenIdle = [];
  const idle = () => sent === answered && !queue.length;
  function watch() {
    clearTimeout(timer);
    if (sent > answered) timer = setTimeout(() => onWaiting((late = true)), PATIENCE_MS);
  }
  function send() {
    const request = { id: [view, ++sent], events: queue.splice(0) };
    if (late || sent - answered === 1) watch();
    late = false; // a reply can be lost, so a long wait earns one more request
    model.send(request, undefined, buffers.splice(0));
  }
  return {
    idle,
    refresh: send,
    report(target, how, value, buffer) {
      const last = queue.at(-1);
      if (last?.[0] === target && last[1] === how && how === "slide") queue.pop();
      queue.push([target, how, value]);
      if (buffer) buffers.push(buffer);
      if (sent - answered < IN_FLIGHT || late) send();
    },
    hear({ answers }) {
      if (answers?.[0] !== view) return;
      answered = answers[1];
      onWaiting((late = false));
      watch();
      if (queue.length) send();
      if (idle()) whenIdle.splice(0).forEach((resolve) => resolve());
    },
    drained: () => new Promise((resolve) => whenIdle.push(resolve)),
    close: () => clearTimeout(timer),
  };
}

// Each builder returns {element, show(state, settled), stop()}. `settled` is false while Python
// is still behind the learner, when its state would drag a control backwards.
const CONTROLS = {
  Slider({ name, label, track, play }, link, buttons) {
    const range = make("input", { type: "range", ariaLabel: label, ...track });
    const { box, write } = textBox((text) => link.report(name, "type", text), `${label}, typed`);
    const slide = () => link.report(name, "slide", range.valueAsNumber);
    let timer;
    const player = make("button", { textContent: "Play" });
    const stop = () => {
      timer = clearInterval(timer);
      player.textContent = "Play";
    };
    const atEnd = () => range.valueAsNumber >= track.max;
    range.oninput = () => (stop(), slide());
    player.onclick = () => {
      if (timer) return stop();
      if (atEnd()) range.value = track.min;
      player.textContent = "Pause";
      timer = setInterval(() => (atEnd() ? stop() : (range.stepUp(), slide())), PLAY_MS);
    };
    const onclick = () => (stop(), link.report(name, "step"));
    if (play) buttons.append(make("button", { textContent: "Step", onclick }), player);
    return {
      element: make("div", { className: "bf-slider" }, make("span", {}, label), range, box),
      stop,
      show([position, text], settled) {
        if (settled && range.valueAsNumber !== position) range.value = position;
        if (range.ariaValueText !== text) range.ariaValueText = text;
        write(text);
      },
    };
  },

  Toggle({ name, label }, link, buttons) {
    const box = make("input", { type: "checkbox" });
    box.onchange = () => link.report(name, "set", box.checked);
    buttons.append(make("label", {}, box, label));
    return { show: (state, settled) => settled && (box.checked = state) };
  },

  Button({ name, label }, link, buttons, stopAll) {
    const onclick = () => (stopAll(), link.report(name, "press"));
    buttons.append(make("button", { textContent: label, onclick }));
    return {};
  },

  Choice({ name, label, many, stacked }, link) {
    const options = make("div", { className: stacked ? "bf-stacked" : "bf-options" });
    const kind = { type: many ? "checkbox" : "radio", name: `bf-${Math.random()}` };
    options.onchange = () =>
      link.report(name, "set", [...options.querySelectorAll(":checked")].map((box) => box.value));
    const create = () => make("label", {}, make("input", kind), make("span"));
    const update = ({ children: [box, text] }, [value, checked]) => {
      if (box.value !== value) box.value = value;
      box.checked = checked;
      setText(text, value);
    };
    return {
      element: make("fieldset", {}, make("legend", {}, label), options),
      show: (state, settled) => settled && fill(options, state, create, update),
    };
  },

  TextBox({ name, label }, link) {
    const { box, write } = textBox((text) => link.report(name, "set", text), label);
    return {
      element: make("label", { className: "bf-field" }, label, box),
      show: (state, settled) => settled && write(state),
    };
  },

  Upload({ name, label, limit }, link) {
    const box = make("input", { type: "file" });
    box.onchange = async () => {
      const [file] = box.files;
      if (!file) return;
      const end = file.size > limit ? 0 : file.size;
      for (let offset = 0; offset === 0 || offset < end; offset += PIECE_BYTES) {
        const piece = await file.slice(offset, Math.min(end, offset + PIECE_BYTES)).arrayBuffer();
        link.report(name, "piece", { file: file.name, size: file.size, offset }, piece);
        await link.drained();
      }
      box.value = "";
    };
    return { element: make("label", { className: "bf-field" }, label, box) };
  },
};

function drawing(box, fine, content) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", box.map((n) => n * fine).join(" "));
  svg.ariaHidden = "true";
  svg.innerHTML = content;
  return svg;
}

// Three layers: the axes, the marks that stand still, and the marks that move.
function buildPanel(panel, index, { fine, columns }, link) {
  const { size: [width, height], box, alt, axes, fixed, draggable } = panel;
  const moving = drawing(box, fine, "");
  const area = make("div", { className: "bf-area" }, drawing(box, fine, fixed), moving);
  ["left", "top", "width", "height"].forEach((side, i) => {
    area.style[side] = `${(100 * box[i]) / (i % 2 ? height : width)}%`;
  });
  const element = make("div", { className: "bf-panel", role: "img", ariaLabel: alt });
  element.append(drawing([0, 0, width, height], fine, axes), area);
  element.style.cssText = `flex-basis: max(${0.8 * width}px, ${101 / (columns + 1)}%);
    max-width: ${1.1 * width}px; aspect-ratio: ${width} / ${height}`;
  if (draggable) {
    let bounds;
    const report = (how, { clientX, clientY }) =>
      link.report(index, how, [
        (clientX - bounds.left) / bounds.width,
        (bounds.bottom - clientY) / bounds.height,
      ]);
    area.classList.add("bf-draggable");
    area.onpointerdown = (event) => {
      if (event.button) return;
      bounds = area.getBoundingClientRect();
      area.setPointerCapture(event.pointerId);
      report("press", event);
    };
    area.onpointermove = (event) => {
      if (area.hasPointerCapture(event.pointerId)) report("slide", event);
    };
  }
  return { element, moving };
}

function render({ model, el }) {
  const scene = model.get("_scene");
  const waiting = make("p", { className: "bf-note", role: "status" });
  const link = connect(model, (late) =>
    setText(waiting, late ? "Waiting for Python. If no cell is running, run this cell again." : ""),
  );
  const buttons = make("div", { className: "bf-buttons" });
  const stopAll = () => controls.forEach((control) => control.stop?.());
  const controls = scene.controls.map((control) => ({
    name: control.name,
    ...CONTROLS[control.kind](control, link, buttons, stopAll),
  }));
  const panels = scene.panels.map((panel, i) => buildPanel(panel, i, scene, link));
  const keys = scene.legend.map(([svg, text]) =>
    make("span", {}, drawing([0, 0, ...scene.swatch], scene.fine, svg), text),
  );
  const lines = make("div", { className: "bf-readout", ariaLive: "polite" });
  const problem = make("p", { className: "bf-note bf-problem", role: "status" });
  const table = make("table");
  const root = make(
    "div",
    { className: "bf-explorer", role: "group", ariaLabel: scene.title },
    make("p", { className: "bf-title" }, scene.title),
    make("p", { className: "bf-note bf-stopped" }, "Python has restarted. Run this cell again."),
    make("div", { className: "bf-controls" }, ...controls.flatMap((c) => c.element ?? []), buttons),
    make("div", { className: "bf-panels" }, ...panels.map((panel) => panel.element)),
    make("div", { className: "bf-legend" }, ...keys),
    problem, waiting, lines, table,
  );
  const across = scene.panels.slice(0, scene.columns).reduce((sum, p) => sum + p.size[0], 0);
  root.style.maxWidth = `${Math.max(1.1 * across, 700)}px`;
  root.classList.toggle("bf-many", root.querySelectorAll(".bf-slider").length > 3);
  el.append(root);

  function paint(frame) {
    panels.forEach((panel, i) => {
      if (panel.svg !== frame.svg[i]) panel.moving.innerHTML = panel.svg = frame.svg[i];
    });
    for (const { name, show } of controls) show?.(frame.states[name], link.idle());
    fill(lines, frame.lines, () => make("p"), setText);
    fill(table, frame.table, () => make("tr"), (row, cells, i) =>
      fill(row, cells, () => make(i ? "td" : "th"), setText),
    );
    setText(problem, frame.problem);
  }
  function restarted() {
    stopAll();
    root.classList.add("bf-disconnected");
  }
  function hear(frame) {
    root.classList.remove("bf-disconnected");
    link.hear(frame);
    paint(frame);
  }
  model.on("msg:custom", hear);
  model.on("comm_live_update", restarted);
  paint(scene.first);
  link.refresh(); // Python may have changed a value since the first frame
  return () => {
    stopAll();
    link.close();
    model.off("msg:custom", hear);
    model.off("comm_live_update", restarted);
  };
}

export default { render };
