// What the browser keeps. Each thing has a key of its own, so two tabs never undo each other, and
// keys hold an exercise's name, so they outlast a rebuild. docs/records.md gives the format.

const PREFIX = "bestfit:";
const unsaved = new Map(); // what the browser refused, which lasts until the page is closed

export const troubles = new EventTarget();

export function keep(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(PREFIX + key);
  } catch {
    unsaved.set(PREFIX + key, text);
    troubles.dispatchEvent(new Event("unsaved"));
  }
}

function everything() {
  try {
    return new Map([...Object.entries(localStorage), ...unsaved]);
  } catch {
    return unsaved;
  }
}

export const kept = (key) => everything().get(PREFIX + key);

export const keepEvent = (event) => keep(`event:${event.id}`, JSON.stringify(event));

// The record, as lines of JSON.
export const record = () =>
  [...everything()].filter(([key]) => key.startsWith(`${PREFIX}event:`)).map(([, line]) => line);

export function passed() {
  const passes = record().map(JSON.parse).filter(({ kind, status }) => kind === "try" && status === "passed");
  return new Set(passes.map(({ name }) => name));
}
