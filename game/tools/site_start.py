"""The browser's `sitecustomize`, which Python runs before anything else."""

import gc
import sys
from zipimport import zipimporter

# Starting makes little garbage, and looking for it takes time. game.browser.main undoes this.
gc.disable()

# The build copies the two modules below from game/browser and game/patches, as `game` comes later.
archives = __import__("archives").Archives("/archives")
archives.add("runtime", zipimporter(__file__.rpartition("/")[0]).get_data("runtime.bin"))
sys.meta_path.insert(0, archives)
__import__("unused_modules").put_off()
