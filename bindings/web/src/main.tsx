import { render } from "preact";
import { followGames } from "./jobs/games.ts";
import { followPreview } from "./jobs/geometry.ts";
import { restoreFont } from "./jobs/opening.ts";
import { followWork } from "./jobs/preview.ts";
import { begin } from "./jobs/store.ts";
import { takeUndoKeys } from "./ui/keeping.tsx";
import { Studio, takeDroppedFiles } from "./ui/studio.tsx";
import { say } from "./words.ts";

async function start(): Promise<void> {
  // Without storage there is no font to recall, and one can still be picked.
  restoreFont().catch(console.warn);
  await begin();
  followWork();
  followGames();
  followPreview();
  takeDroppedFiles();
  takeUndoKeys();
  document.getElementById("starting")?.remove();
  render(<Studio />, document.body.appendChild(document.createElement("div")));
}

start().catch((error: unknown) => {
  document.getElementById("starting")?.replaceChildren(`${say("cannot-start")} (${error})`);
});
