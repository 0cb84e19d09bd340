// The parts of the studio that need no browser, for `model.test.js`.

export { Desk } from "../src/work/desk.ts";
export { FIRST, STARTERS } from "../src/work/lessons.ts";
export { linkTo, readLink } from "../src/work/link.ts";
export { moved } from "../src/work/matching.ts";
export { newDraft, readSaved, savedText } from "../src/work/stored.ts";
export { withText } from "../src/work/typing.ts";
export * from "../src/work/work.ts";
