// An exercise or a practice problem: an editor, its buttons, and Python's replies.

import { element, whenNear } from "./elements.js";
import { keep, kept, passed } from "./store.js";

const OFFER_STOP_MS = 1500;
const LONGEST_RUN_MS = 20_000;
const KEYS = "Ctrl + Enter checks. Tab indents; to leave the editor, press Esc and then Tab.";
const STOPPED = "Your code was stopped before it finished. Does it have a loop that never ends, or use a very large array?";
const BROKEN = "Python could not finish this. Your code is kept. Reload the page, and try again.";
const NO_PYTHON = "Python could not start in this browser, so this cannot be checked here.";

// For each exercise's cell, the last code that ran to its end. Later cells may need it.
export function answers() {
  const cells = [...document.querySelectorAll(".editable")].map(({ dataset }) => dataset);
  const ran = cells.filter(({ name }) => name).map(({ cell, name }) => [cell, kept(`ran:${name}`)]);
  return Object.fromEntries(ran.filter(([, source]) => source !== undefined));
}

// Only an exercise has a `name`. Practice has new numbers on each visit, so its answer is not kept.
// A review's answers are, since the record says which problems they belong to.
export function exerciseCell(place, python, reopen) {
  const { cell, name, source } = place.dataset, problems = JSON.parse(place.dataset.problems);
  const button = (textContent, onclick, more) => element("button", { textContent, onclick, ...more });
  const replies = element("div", { className: "replies", role: "status" });
  const advice = element("div", { className: "replies", role: "status" });
  const tick = element("span", { className: "passed" });
  const stop = button("Stop", () => python.restart(), { hidden: true });
  const options = problems.map((problem) => new Option(`Problem ${problem.split(".").at(-1)}`, problem));
  const which = element("select", { ariaLabel: "The problem to get help with", hidden: problems.length < 2 }, ...options);
  const draftKey = name || (problems.length > 1 && `review ${cell}`);
  let code;

  const say = (text) => replies.replaceChildren(element("p", {}, text));
  const showTick = () => (tick.textContent = passed().has(name) ? "✓ Done" : "");

  async function run() {
    if (replies.ariaBusy) return;
    replies.ariaBusy = true;
    if (python.state === "starting") say("Waiting for Python to start.");
    await python.settled();
    const timers = [
      setTimeout(() => ((stop.hidden = false), say("Still running.")), OFFER_STOP_MS),
      setTimeout(() => python.restart(), LONGEST_RUN_MS),
    ];
    try {
      const text = code.read(), { outputs, driven } = await python.call("run", cell, text, answers());
      replies.innerHTML = outputs.join("") || "<p>The code ran, and showed nothing.</p>";
      if (name) keep(`ran:${name}`, text);
      driven.forEach(reopen);
    } catch ({ message }) {
      if (python.state === "failed") say(NO_PYTHON);
      else say(message === "stopped" ? STOPPED : BROKEN);
    }
    timers.forEach(clearTimeout);
    stop.hidden = true;
    replies.ariaBusy = null;
    showTick();
  }
  async function help(kind) {
    const outputs = await python.call("help", `${kind}(${which.value})`).catch(() => [NO_PYTHON]);
    advice.innerHTML = outputs.join("");
  }
  // The editor's undo brings their code back.
  function startAgain() {
    code.write(source);
    advice.replaceChildren();
    replies.replaceChildren();
    if (!name) run();
  }

  whenNear(place, async () => {
    const { editor } = await import(python.assets["editor.js"]);
    const draft = draftKey && kept(`draft:${draftKey}`);
    place.replaceChildren();
    code = editor({
      parent: place,
      text: draft || source,
      label: name ? `Your code for ${name}` : "Your code for this practice",
      onChange: (text) => draftKey && keep(`draft:${draftKey}`, text),
      onRun: run,
    });
    const actions = element(
      "div",
      { className: "actions" },
      button("Check", run, { className: "run" }),
      stop,
      which,
      button("Hint", () => help("hint")),
      button("Solution", () => help("solution")),
      button(name ? "Start again" : "New numbers", startAgain),
      tick,
    );
    place.append(element("p", { className: "keys" }, KEYS), actions, replies, advice);
    showTick();
    if (!name) run(); // to show the problem
  });
}
