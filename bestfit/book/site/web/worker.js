// Runs Python off the page's thread. The first message starts it, and the rest go to session.py.

async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

async function unpacked(address, type = "") {
  const content = (await download(address)).body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(content, { headers: { "Content-Type": type } });
}

// Pyodide fetches its WebAssembly by a fixed name, and ours is compressed.
async function serveInterpreter(address) {
  const wasm = await unpacked(address, "application/wasm");
  const ordinary = fetch;
  self.fetch = async (wanted, ...rest) =>
    String(wanted).endsWith("pyodide.asm.wasm") ? wasm : ordinary(wanted, ...rest);
  // Pyodide only logs a failure here, and would then wait for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(fail);
}

async function start({ assets, lesson }) {
  const bytes = async (name) => (await unpacked(assets[name])).arrayBuffer();
  const local = async (name, type) => URL.createObjectURL(await (await unpacked(assets[name], type)).blob());
  const archives = Promise.all([bytes("packages.bin"), bytes("course.bin")]);
  const [{ loadPyodide }, glue, lock, stdLibURL] = await Promise.all([
    import(assets["pyodide.js"]),
    local("glue.bin", "text/javascript").then((address) => import(address)),
    download(assets["lock.json"]).then((response) => response.text()),
    local("stdlib.bin"),
    serveInterpreter(assets["interpreter.bin"]),
  ]);
  const indexURL = new URL(".", location).href;
  const pyodide = await loadPyodide({
    indexURL,
    packageBaseUrl: indexURL,
    lockFileContents: lock,
    stdLibURL,
    createPyodideModule: glue.default,
  });
  const [packages, course] = await archives;
  pyodide.unpackArchive(packages, "zip", { extractDir: "/packages" });
  pyodide.unpackArchive(course, "zip", { extractDir: "/course" });
  pyodide.runPython('import sys; sys.path[:0] = ["/course", "/packages"]');
  const { Session } = pyodide.pyimport("bestfit.book.in_browser.session");
  return Session(lesson, (text) => postMessage(text)).receive.copy();
}

function fail(error, id) {
  console.error(error);
  postMessage(JSON.stringify({ id, failed: String(error) }));
}

onmessage = ({ data }) => {
  const started = start(data);
  started.then(() => postMessage(JSON.stringify({ ready: true })), fail);
  onmessage = async ({ data }) => {
    const receive = await started;
    try {
      receive(data);
    } catch (error) {
      fail(error, error.pyodide_fatal_error ? undefined : JSON.parse(data).id);
    }
  };
};
