// Requests to Python, paced by what the link and the kernel can each take. While there is no room
// they wait here, and a newer position replaces an older one.

const FRAME_MS = 1000 / 60;
const MOST_IN_FLIGHT = 16;
const PATIENCE_MS = 1500;

function connect(model, onWaiting) {
  const view = Math.random(), sentAt = new Map(), trips = [], whenIdle = [];
  let queue = [], buffers = [], sent = 0, answered = 0, drawMs = 0, lastSent = 0;
  let owed = false, patience = PATIENCE_MS, waiting, pacing;
  const idle = () => sent === answered && !queue.length && !owed;

  // Enough requests to fill the round trip. With quick frames there are at least two, since one at
  // a time would wait on the socket's acknowledgement delay, about 40 ms a trip.
  function room() {
    const trip = trips.length ? Math.min(...trips) : 0;
    const spare = drawMs > 2 * FRAME_MS ? 0 : trip > 2 * FRAME_MS ? 3 : 1;
    return Math.min(MOST_IN_FLIGHT, Math.ceil((trip + 1) / Math.max(drawMs, FRAME_MS)) + spare);
  }
  // A reply is lost if the connection drops, so a long wait earns one more request.
  function watch() {
    clearTimeout(waiting);
    if (sent === answered) return;
    waiting = setTimeout(() => {
      onWaiting(true);
      patience = Math.min(1.5 * patience, 10_000);
      send();
      watch();
    }, patience);
  }
  function send() {
    const alone = sent === answered, events = queue.splice(0);
    sentAt.set(++sent, (lastSent = performance.now()));
    owed = false;
    if (alone) watch();
    model.send({ id: [view, sent], at: lastSent, alone, events }, undefined, buffers.splice(0));
  }
  function pump() {
    clearTimeout(pacing);
    if (sent - answered >= room() || !(queue.length || (owed && sent === answered))) return;
    const early = sent > answered ? lastSent + drawMs - performance.now() : 0;
    if (early > 0) pacing = setTimeout(pump, early);
    else send();
  }
  return {
    idle,
    refresh: send,
    report(target, how, value, buffer) {
      const last = queue.at(-1);
      if (last?.[0] === target && last[1] === how && how === "slide") queue.pop();
      queue.push([target, how, value]);
      if (buffer) buffers.push(buffer);
      pump();
    },
    // Python does not draw for a request that has waited in line: a newer one may be behind it.
    hear({ answers, took, skipped }) {
      if (answers?.[0] !== view) return;
      answered = answers[1];
      if (!skipped) drawMs = drawMs ? (drawMs + took) / 2 : took;
      if (trips.push(performance.now() - sentAt.get(answered) - took) > 120) trips.shift();
      for (const id of sentAt.keys()) if (id <= answered) sentAt.delete(id);
      owed = skipped && sent === answered;
      patience = PATIENCE_MS;
      onWaiting(false);
      watch();
      pump();
      if (idle()) whenIdle.splice(0).forEach((resolve) => resolve());
    },
    drained: () => new Promise((resolve) => whenIdle.push(resolve)),
    close: () => [waiting, pacing].forEach(clearTimeout),
  };
}
