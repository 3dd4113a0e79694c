// Brings a page of the site to life. Every number, and every reply to an answer, comes from Python.

import { answers, exerciseCell } from "./exercise_cell.js";
import { lecture } from "./lecture.js";
import { liveCell } from "./live_cell.js";
import { offerProgress } from "./progress.js";
import { Python } from "./python.js";
import { keep, keepEvent, record, troubles } from "./store.js";

const NOTICES = {
  starting: "Starting Python. Please wait a moment.",
  ready: "",
  failed: "Python could not start, so the pictures stand still. To try again, reload the page.",
  unsaved: "This browser is not keeping your work. It will be gone when you leave this page.",
};

const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
const notify = (name) => (byId("notice").textContent = NOTICES[name]);

function startPython() {
  const places = Object.entries(JSON.parse(byId("assets").textContent));
  const assets = Object.fromEntries(places.map(([name, place]) => [name, new URL(place, location).href]));
  // What a teacher picks in front of a class is no part of anybody's record.
  const isLecture = all(".lecture").length > 0;
  const python = new Python(assets, byId("lesson").textContent, isLecture ? () => [] : record);
  notify("starting");
  python.addEventListener("state", ({ detail }) => notify(detail));
  if (isLecture) lecture(all(".live"));
  else python.addEventListener("event", ({ detail }) => keepEvent(detail));
  const openers = new Map(all(".live").map((place) => [place.dataset.cell, liveCell(place, python, answers)]));
  for (const place of all(".editable")) exerciseCell(place, python, (cell) => openers.get(cell)());
}

function offerThemes() {
  const page = document.documentElement.dataset, button = byId("theme");
  const other = () => (page.jpThemeLight === "true" ? "dark" : "light");
  const label = () => (button.textContent = other() === "dark" ? "Dark" : "Light");
  button.onclick = () => {
    keep("theme", other());
    page.jpThemeLight = other() === "light";
    label();
  };
  button.hidden = false;
  label();
}

// What scrolls sideways, such as a wide table, must be within a keyboard's reach.
function reachScrollers() {
  for (const part of all(".prose, .output")) if (part.scrollWidth > part.clientWidth) part.tabIndex = 0;
}

// A cell changes height when it comes alive. If the reader is past it, their text stays still.
function keepThePlace() {
  const heights = new Map();
  const observer = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      const { top, height } = target.getBoundingClientRect(), before = heights.get(target) ?? height;
      heights.set(target, height);
      if (top < 0 && top + before < innerHeight / 2 && !target.matches(":focus-within")) scrollBy(0, height - before);
    }
  });
  all("main:not(.lecture) :is(.live, .editable)").forEach((cell) => observer.observe(cell));
}

troubles.addEventListener("unsaved", () => notify("unsaved"));
if (byId("lesson")) startPython();
offerThemes();
keepThePlace();
reachScrollers();
addEventListener("resize", reachScrollers);
if (byId("save")) offerProgress(byId("save"));
