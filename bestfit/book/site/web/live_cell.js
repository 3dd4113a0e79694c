// An explorer or a question. Its still picture stays until Python has made the real one.

import { element, whenNear } from "./elements.js";
import painter from "./painter.js"; // the notebook's own: bestfit/live/widget.js

// The few parts of a Jupyter widget's model that the painter uses.
function modelOf(python, cell, scene) {
  const name = `frame ${cell}`;
  let listener;
  const carrier = {
    on: (_, hear) => python.addEventListener(name, (listener = ({ detail }) => hear(detail))),
    off: () => python.removeEventListener(name, listener),
  };
  return {
    get: () => scene,
    send: (request) => python.tell("hear", cell, request),
    on() {},
    off() {},
    widget_manager: { get_model: () => carrier },
  };
}

// Returns a function that makes it again, as when the learner's function has changed.
export function liveCell(place, python, answers) {
  const cell = place.dataset.cell, still = place.querySelector(".still");
  const el = element("div");
  let close, isWanted = false, isOpening = false;

  function showStill() {
    close?.();
    close = undefined;
    el.replaceChildren();
    still.hidden = false;
  }
  async function open() {
    if (!isWanted || isOpening) return;
    isOpening = true;
    const scene = await python.call("open", cell, answers()).catch(() => null);
    isOpening = false;
    showStill();
    if (!scene) return;
    close = await painter.render({ model: modelOf(python, cell, scene), el });
    still.hidden = true;
  }

  place.append(el);
  whenNear(place, () => ((isWanted = true), open()));
  python.addEventListener("state", ({ detail }) => {
    el.inert = detail !== "ready";
    if (detail === "ready") open();
    if (detail === "failed") showStill();
  });
  return open;
}
