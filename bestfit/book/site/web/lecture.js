// Shows one explorer or question at a time. The address holds its number, so a reload stays there.

const STEPS = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

function offerFullScreen() {
  const button = document.getElementById("enlarge");
  button.hidden = !document.fullscreenEnabled;
  button.onclick = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  document.onfullscreenchange = () =>
    (button.textContent = document.fullscreenElement ? "Leave full screen" : "Full screen");
}

export function lecture(slides) {
  const [back, forward, place] = ["back", "forward", "place"].map((id) => document.getElementById(id));
  let shown = 1, isUsingTab = false;

  function show(wanted) {
    shown = Math.max(1, Math.min(slides.length, wanted));
    slides.forEach((slide, index) => (slide.hidden = index + 1 !== shown));
    place.textContent = `${shown} of ${slides.length}`;
    back.ariaDisabled = shown === 1;
    forward.ariaDisabled = shown === slides.length;
    history.replaceState(null, "", `#${shown}`);
  }
  const showAddressed = () => show(parseInt(location.hash.slice(1)) || shown);
  // A control keeps the arrow keys if Tab led to it. After a drag or a click, they turn the page.
  function onKey(event) {
    if (event.key === "Tab") isUsingTab = true;
    const wantsArrows = event.target.matches(isUsingTab ? "input, select" : "input[type=text]");
    if (!(event.key in STEPS) || event.altKey || event.ctrlKey || event.metaKey) return;
    if (wantsArrows && event.key.startsWith("Arrow")) return;
    event.preventDefault();
    event.stopPropagation();
    show(shown + STEPS[event.key]);
  }

  addEventListener("keydown", onKey, { capture: true });
  addEventListener("pointerdown", () => (isUsingTab = false));
  back.onclick = () => show(shown - 1);
  forward.onclick = () => show(shown + 1);
  document.getElementById("slides").hidden = false;
  addEventListener("hashchange", showAddressed);
  offerFullScreen();
  showAddressed();
}
