import { App } from "./app.js";
import { patch } from "./dom.js";
import { materials } from "./games/materials.js";
import { listen } from "./input.js";
import { compile, start } from "./module.js";

const root = document.getElementById("app");
const fetchJSON = async (file) => (await fetch(file)).json();

root.querySelector(".stuck").remove();
try {
  const [module, config, samples] = await Promise.all([
    compile((share) => (root.querySelector("progress").value = share)),
    fetchJSON("config.json"),
    fetchJSON("samples.json"),
  ]);
  const app = new App({ root, module, samples, parlor: await start(module), hasRooms: config.rooms });
  patch(document.getElementById("materials"), materials);
  root.replaceChildren();
  listen(app);
  app.route();
  // Where a browser allows no service worker, the site still works while its host does.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
} catch (error) {
  root.textContent = `The games could not be loaded. ${error.message}`;
  root.className = "splash";
  throw error;
}
