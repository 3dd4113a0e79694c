// Runs compile.py under Pyodide, with this folder's packages where a page will have them.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
for (const folder of ["stdlib", "packages", "course"]) pyodide.mountNodeFS(`/${folder}`, folder);
try {
  pyodide.runPython(readFileSync("compile.py", "utf8"));
} catch (error) {
  console.error(error.message); // left to itself, Node would print a megabyte of Pyodide's source
  process.exit(1);
}
