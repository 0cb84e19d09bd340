import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // These files are joined into one script. Each names what it takes from the others and gives to them.
  { files: ["templates/page/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  // The tests also hold functions that run in the page.
  { files: ["tests/browser/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
