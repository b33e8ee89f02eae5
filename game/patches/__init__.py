"""Every place where Huddle relies on a dependency's internals. The page's are in patches.js.

`huddle build` refuses any other version of these packages. To move to one, read its source beside
each patch that is named here, run the browser tests, and then change the version.
`python -m e2e.bench.patches` measures what the patches for speed are still worth.
"""

# (registry, package): (the version that the patches were written for, the patches)
WRITTEN_FOR = {
    ("npm", "pyodide"): ("314.0.7", "dataclass_methods.py, unused_modules.py, patches.js"),
    ("npm", "@pyscript/core"): ("0.7.31", "patches.js"),
    ("PyPI", "htpy"): ("26.5.1", "htpy_shortcuts.py"),
    ("PyPI", "pypdf"): ("7.4.2", "pypdf_fonts.py"),
}
