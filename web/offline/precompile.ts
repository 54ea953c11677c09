// Runs precompile.py in Pyodide, since only the Python that will load the bytecode can write it.
import { loadPyodide } from "pyodide";

const python = await loadPyodide();
python.mountNodeFS("/staged", Deno.args[0]!);
python.runPython(Deno.readTextFileSync(new URL("precompile.py", import.meta.url)));
