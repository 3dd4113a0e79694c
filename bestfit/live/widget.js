// Lays out an explorer, and paints the frames that Python sends. Every number comes from Python.
// assets.py puts link.js and controls.js in front of this file.

const GAP_PX = 24; // of the notebook's view, left free round an explorer
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

function drawing(content, className = "") {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("class", className);
  svg.ariaHidden = "true";
  svg.innerHTML = content;
  return svg;
}

// Three layers: the marks that stand still, the axes, and the marks that move. The plotting area
// stretches to the room that there is, while text and lines keep their size. The axes come in
// two forms, and widget.css shows the one that suits the panel's width.
function buildPanel({ margins, shape, alt, axes, narrow, fixed, draggable, cursor }, index, link) {
  const moving = drawing("", "bf-moving");
  const bothAxes = [drawing(axes, "bf-axes"), drawing(narrow.axes, "bf-narrow-axes")];
  const area = make("div", { className: "bf-area" }, drawing(fixed), ...bothAxes, moving);
  const element = make("div", { className: "bf-panel", role: "img", ariaLabel: alt }, area);
  ["left", "top", "right", "bottom"].forEach((side, i) => {
    element.style.setProperty(`--${side}`, `${margins[i]}em`);
    element.style.setProperty(`--narrow-${side}`, `${narrow.margins[i]}em`);
  });
  if (shape) element.style.setProperty("--shape", shape), area.classList.add("bf-rigid");
  if (draggable) {
    let bounds;
    const report = (how, { clientX, clientY }) =>
      link.report(index, how, [
        (clientX - bounds.left) / bounds.width,
        (bounds.bottom - clientY) / bounds.height,
      ]);
    area.classList.add("bf-draggable");
    area.style.cursor = cursor;
    area.onpointerdown = (event) => {
      if (event.button) return;
      element.focus({ preventScroll: true }); // first, so that a half-typed value counts
      bounds = area.getBoundingClientRect();
      area.style.cursor = getComputedStyle(event.target).cursor.replace(/^grab$/, "grabbing");
      area.setPointerCapture(event.pointerId);
      report("press", event);
    };
    area.onpointermove = (event) => {
      if (area.hasPointerCapture(event.pointerId)) report("slide", event);
    };
    area.onlostpointercapture = () => (area.style.cursor = cursor);
    // After a drag, the arrow keys carry it on. Other keys, such as Shift+Enter, stay the notebook's.
    element.tabIndex = -1;
    element.onkeydown = (event) => {
      const isMine = event.key in ARROWS && !(event.altKey || event.ctrlKey || event.metaKey);
      element.toggleAttribute("data-lm-suppress-shortcuts", isMine);
      if (!isMine) return;
      event.preventDefault();
      link.report(index, "arrow", ARROWS[event.key]);
    };
  }
  return { element, moving };
}

// Keep the explorer within the notebook's view. A readout never gives back room that it has
// needed, or the picture would jump as its lines wrap and unwrap during a drag.
function fitToView(root, readout) {
  let width, view;
  const observer = new ResizeObserver(() => {
    const scroller = root.closest(".jp-WindowedPanel-outer");
    if (scroller && scroller !== view) observer.observe((view = scroller));
    requestAnimationFrame(() => {
      if (view?.clientHeight) root.style.setProperty("--room", `${view.clientHeight - GAP_PX}px`);
      const same = width === (width = root.clientWidth);
      readout.style.minHeight = same ? `${readout.offsetHeight}px` : "";
    });
  });
  [root, readout].forEach((element) => observer.observe(element));
  return observer;
}

async function render({ model, el }) {
  const scene = model.get("_scene");
  const carrier = await model.widget_manager.get_model(scene.carrier);
  const waiting = make("p", { className: "bf-note", role: "status" });
  const link = connect(model, (late) => setText(waiting, late ? scene.waiting : ""));
  const buttons = make("div", { className: "bf-buttons" });
  const tools = make("div", { className: "bf-tools" });
  const stopAll = () => controls.forEach((control) => control.stop?.());
  const controls = scene.controls.map((control) => ({
    name: control.name,
    folded: control.folded,
    ...CONTROLS[control.kind](control, link, control.name === "Reset" ? tools : buttons, stopAll),
  }));
  const panels = scene.panels.map((panel, i) => buildPanel(panel, i, link));
  const keys = scene.legend.map(([svg, text]) => make("span", {}, drawing(svg), text));
  const lines = make("div", { className: "bf-readout", ariaLive: "polite" });
  const problem = make("p", { className: "bf-note bf-problem", role: "status" });
  const table = make("table");
  const enlarge = make("button", { className: "bf-enlarge" }, "Full screen");
  const part = (name, ...children) => make("div", { className: `bf-${name}` }, ...children);
  const elements = (some) => some.flatMap((control) => control.element ?? []);
  const inSight = elements(controls.filter((control) => !control.folded));
  const folded = elements(controls.filter((control) => control.folded));
  if (folded.length) inSight.push(make("details", {}, make("summary", {}, scene.more), part("folded", ...folded)));
  const notes = controls.flatMap((control) => control.note ?? []);
  const root = make(
    "div",
    { className: "bf-explorer", role: "group", ariaLabel: scene.title },
    part(
      "layout",
      make("p", { className: "bf-title" }, scene.title),
      part("controls", ...inSight, buttons),
      tools,
      part("panels", ...panels.map((panel) => panel.element)),
      part("legend", ...keys),
      part("words", make("p", { className: "bf-note bf-stopped" }, scene.stopped), problem, waiting, lines, ...notes),
      table,
    ),
  );
  root.dataset.panels = panels.length;
  root.style.setProperty("--tall", `${scene.height}em`);
  if (document.fullscreenEnabled) tools.append(enlarge);
  enlarge.onclick = () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen());
  root.onfullscreenchange = () =>
    (enlarge.textContent = document.fullscreenElement ? "Leave full screen" : "Full screen");
  el.append(root);
  const observer = fitToView(root, lines);

  function paint(frame) {
    panels.forEach((panel, i) => {
      if (panel.svg !== frame.svg[i]) panel.moving.innerHTML = panel.svg = frame.svg[i];
    });
    for (const { name, show } of controls) show?.(frame.states[name], link.idle());
    keys.forEach((key, i) => key.hidden === frame.keys[i] && (key.hidden = !frame.keys[i]));
    fill(lines, frame.parts, () => make("p"), (line, parts) =>
      fill(line, parts, () => make("span"), (span, [text, tint]) => {
        if (span.className !== `bf-${tint}`) span.className = `bf-${tint}`;
        setText(span, text);
      }),
    );
    fill(table, frame.table, () => make("tr"), (row, cells, i) =>
      fill(row, cells, () => make(i ? "td" : "th"), setText),
    );
    table.tabIndex = frame.table.length ? 0 : -1; // a wide one scrolls, by keyboard too
    setText(problem, frame.problem);
  }
  function restarted() {
    stopAll();
    link.close();
    setText(waiting, "");
    root.classList.add("bf-disconnected");
  }
  function hear(frame) {
    root.classList.remove("bf-disconnected");
    link.hear(frame);
    if (!frame.skipped) paint(frame);
  }
  carrier.on("msg:custom", hear);
  model.on("comm_live_update", restarted);
  paint(scene.first);
  link.refresh(); // Python may have changed a value since the first frame
  return () => {
    stopAll();
    link.close();
    observer.disconnect();
    carrier.off("msg:custom", hear);
    model.off("comm_live_update", restarted);
  };
}

export default { render };
