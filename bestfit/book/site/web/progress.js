// The front page's account of what is done, and the record as a file to save or to bring back.

import { element } from "./elements.js";
import { keep, keepEvent, kept, passed, record } from "./store.js";

const FILE = "bestfit-record.jsonl";
const LARGEST_BYTES = 5_000_000; // more than a browser would keep
const NOT_A_RECORD = `That is not a saved progress file. Choose one whose name ends in ${FILE}.`;

function showCounts() {
  const done = passed();
  for (const place of document.querySelectorAll("[data-exercises]")) {
    const names = place.dataset.exercises.split(" "), count = names.filter((name) => done.has(name)).length;
    place.textContent = count ? `${count} of ${names.length} done${count === names.length ? " ✓" : ""}` : "";
  }
}

function save(learner) {
  const file = new Blob(record().map((line) => `${line}\n`), { type: "application/jsonl" });
  element("a", { href: URL.createObjectURL(file), download: learner ? `${learner}-${FILE}` : FILE }).click();
}

function eventsIn(text) {
  const events = text.split("\n").filter((line) => line.trim()).map((line) => JSON.parse(line));
  if (!events.every((event) => event.format === 3 && event.id && event.name)) throw new Error(NOT_A_RECORD);
  return events;
}

// It adds to what is here. An exercise gets its latest code only if nothing is typed in it.
async function load(file) {
  if (file.size > LARGEST_BYTES) throw new Error(NOT_A_RECORD);
  const newestFirst = eventsIn(await file.text()).sort((a, b) => b.time - a.time);
  for (const event of newestFirst) {
    keepEvent(event);
    if (event.code && !kept(`draft:${event.name}`))
      for (const kind of ["draft", "ran"]) keep(`${kind}:${event.name}`, event.code);
  }
  showCounts();
}

export function offerProgress(saveButton) {
  const said = element("p", { role: "status" });
  const learner = element("input", { type: "text", autocomplete: "name" });
  const picker = element("input", { type: "file", hidden: true });
  picker.onchange = async () => {
    said.textContent = await load(picker.files[0]).then(() => "Its progress is added to yours.", () => NOT_A_RECORD);
    picker.value = "";
  };
  saveButton.onclick = () => save(learner.value.trim());
  saveButton.hidden = false;
  saveButton.after(" ", element("button", { onclick: () => picker.click() }, "Load a saved file"), picker);
  saveButton.parentElement.before(element("p", {}, element("label", {}, "Your name, if the file is for a teacher: ", learner)));
  saveButton.parentElement.after(said);
  addEventListener("pageshow", showCounts);
}
