// The page's side of the worker. Code that never ends is stopped by starting a new worker.

export class Python extends EventTarget {
  #worker; #calls = new Map(); #next = 0;
  state = "starting"; // then "ready", or "failed"

  // It sends "state", "event" (for the record) and "frame CELL" events.
  constructor(assets, lesson, record) {
    super();
    Object.assign(this, { assets, lesson, record });
    this.#start();
  }

  #start() {
    this.#worker = new Worker(this.assets["worker.js"], { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    this.#worker.onerror = () => this.#hear({ failed: "The worker could not be loaded." });
    this.#worker.postMessage({ assets: this.assets, lesson: this.lesson });
  }

  #hear({ ready, failed, id, result, cell, frame, event }) {
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    if (call) failed ? call.reject(new Error(failed)) : call.resolve(result);
    else if (frame) this.#send(`frame ${cell}`, frame);
    else if (event) this.#send("event", event);
    else if (ready) this.#become("ready");
    else if (failed) this.state === "ready" ? this.restart() : this.#stop("failed");
  }

  #send(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  #become(state) {
    this.state = state;
    this.#send("state", state);
  }

  #stop(state) {
    this.#worker.terminate();
    this.#calls.forEach(({ reject }) => reject(new Error("stopped")));
    this.#calls.clear();
    this.#become(state);
  }

  restart() {
    this.#stop("starting");
    this.#start();
  }

  // Resolves once Python is ready, or has failed.
  settled() {
    if (this.state !== "starting") return Promise.resolve();
    return new Promise((resolve) => this.addEventListener("state", resolve, { once: true }));
  }

  // A method of session.py, with no reply.
  tell(method, ...given) {
    if (this.state === "ready") this.#worker.postMessage(JSON.stringify({ method, arguments: given }));
  }

  call(method, ...given) {
    if (this.state === "failed") return Promise.reject(new Error("failed"));
    const id = ++this.#next;
    this.#worker.postMessage(JSON.stringify({ id, method, arguments: given, record: this.record() }));
    return new Promise((resolve, reject) => this.#calls.set(id, { resolve, reject }));
  }
}
