// Starts the page. What a tap means is decided in Python; these modules only carry it there.
import { connect } from "./bridge.js";
import { startLanguage } from "./catalogues.js";
import * as device from "./device.js";
import { showEarly } from "./early.js";
import { watchEmbedding } from "./embed.js";
import { listen } from "./events.js";
import { prepareOffline, takeWaitingUpdate } from "./offline.js";
import { startRuntime } from "./runtime.js";

const root = document.documentElement;

if (!("fault" in root.dataset)) {
  const catalogue = startLanguage(() => {
    listen(showEarly);
    root.dataset.listening = "";
  });
  Object.assign(window.huddle, device, {
    async connect(handler, warmUp) {
      await connect(handler, await catalogue);
      root.dataset.ready = "";
      if (device.packaged) return;
      await warmUp();
      prepareOffline();
      import("./drawings.js").then(({ openDrawings }) => openDrawings(), () => {});
    },
  });
  watchEmbedding();
  device.watchOtherTabs();
  if (device.packaged) startRuntime();
  else takeWaitingUpdate().finally(startRuntime);
}
