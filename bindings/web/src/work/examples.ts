// The files that lessons and starters bring.

import emptyThreat from "../../../../examples/empty-threat.tree";
import guess from "../../../../examples/guess.tree";
import hexapawn from "../../../../examples/hexapawn.star";
import marketEntry from "../../../../examples/market-entry.tree";
import roundabout from "../../../../examples/roundabout.edges";
import squares from "../../../../examples/subtract-a-square.star";

export const EXAMPLES: Record<string, string> = {
  "empty-threat.tree": emptyThreat,
  "guess.tree": guess,
  "hexapawn.star": hexapawn,
  "market-entry.tree": marketEntry,
  "roundabout.edges": roundabout,
  "subtract-a-square.star": squares,
};
export const TEXTBOOK = "[[3,12,8],[2,4,6],[14,5,2]]";
