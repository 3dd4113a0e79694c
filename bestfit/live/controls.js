// The controls: each reports what the learner does to it, and shows the state that Python sends.

const PLAY_MS = 60;
const PIECE_BYTES = 2_000_000;

// Without this attribute, JupyterLab takes the arrow keys and Enter for itself. It may have Ctrl+S.
function keepKeys(element) {
  const keep = (wanted) => element.toggleAttribute("data-lm-suppress-shortcuts", wanted);
  keep(true);
  element.addEventListener("keydown", (e) => keep(!((e.ctrlKey || e.metaKey) && e.key === "s")));
}

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  if (["input", "button", "select", "summary"].includes(tag)) keepKeys(element);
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
  // Text that was selected stays selected, or what is typed next would be added to its end.
  function write(text) {
    if (typing || box.value === text) return;
    const wasSelected = box.matches(":focus") && box.selectionStart !== box.selectionEnd;
    box.value = text;
    if (wasSelected) box.select();
  }
  return { box, write };
}

// Each builder returns {element, show(state, settled), stop()}. `settled` is false while Python
// is still behind the learner, when its state would drag a control backwards.
const CONTROLS = {
  Slider({ name, label, track, play, tint }, link, buttons) {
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
      element: make("div", { className: `bf-slider bf-${tint}` }, make("span", {}, label), range, box),
      stop,
      show([position, text], settled) {
        if (settled && range.valueAsNumber !== position) range.value = position;
        if (range.ariaValueText !== text) range.ariaValueText = text;
        write(text);
      },
    };
  },

  Toggle({ name, label, folded }, link, buttons) {
    const box = make("input", { type: "checkbox" });
    box.onchange = () => link.report(name, "set", box.checked);
    const element = make("label", {}, box, label);
    const show = (state, settled) => settled && (box.checked = state);
    if (folded) return { element, show };
    buttons.append(element);
    return { show };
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

  Menus({ name, label }, link) {
    const menus = make("div", { className: "bf-options" });
    const create = () => make("label", {}, make("span"), make("select"));
    const update = ({ children: [text, menu] }, [key, entries, chosen]) => {
      setText(text, key);
      menu.ariaLabel = `${label} ${key}`.trim();
      fill(menu, entries, () => make("option"), (option, entry) => setText(option, (option.value = entry)));
      menu.value = chosen;
      menu.onchange = () => link.report(name, "set", [key, menu.value]);
    };
    return {
      element: make("fieldset", {}, make("legend", {}, label), menus),
      show: (state, settled) => settled && fill(menus, state, create, update),
    };
  },

  // `note` goes under the readout. The second click of a double click may land on a new button.
  Offers({ name, label }, link) {
    const note = make("div", { className: "bf-offers", role: "group", ariaLabel: label, ariaLive: "polite" });
    const create = () => make("p", {}, make("span"), make("span"));
    const update = (line, [text, labels, isWarning]) => {
      line.className = isWarning ? "bf-note" : "";
      setText(line.firstChild, text);
      fill(line.lastChild, labels, () => make("button"), (button, label) => {
        setText(button, label);
        button.onclick = ({ detail }) => detail < 2 && link.report(name, "press", [text, label]);
      });
    };
    return { note, show: (state = []) => fill(note, state, create, update) };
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
