// PyScript's `interpreter`. The build puts it beside Pyodide's modules and gives them the ending
// .js, as browsers refuse .mjs from a host that does not know it.
import createPyodideModule from "./pyodide.asm.js";
import * as pyodide from "./pyodide.js";

const stdLibURL = new URL("runtime.bin", import.meta.url).href;

export const { version } = pyodide;
export const loadPyodide = (options) => pyodide.loadPyodide({ ...options, stdLibURL, createPyodideModule });
