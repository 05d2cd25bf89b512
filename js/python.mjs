// Python in Pyodide, at the top of the checkout: node python.mjs PACKAGES MODULE ARGUMENTS...
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [packages, ...command] = process.argv.slice(2);
const classic = process.env.WORDLE_CLASSIC_LISTS;
const pyodide = await loadPyodide({ env: classic ? { WORDLE_CLASSIC_LISTS: "/classic" } : {} });
if (classic) pyodide.mountNodeFS("/classic", classic);
pyodide.mountNodeFS("/checkout", fileURLToPath(new URL("..", import.meta.url)));
pyodide.mountNodeFS("/packages", packages);
pyodide.globals.set("command", pyodide.toPy(command));
process.exitCode = pyodide.runPython(`
import os, runpy, sys

os.chdir("/checkout")
sys.path += ["/checkout", "/packages"]
sys.argv = command
status = 0
try:
    runpy.run_module(command[0], run_name="__main__")
except SystemExit as ending:
    status = int(ending.code or 0)
status
`);
