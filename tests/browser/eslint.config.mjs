import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // These files are joined into one script. Each names what it takes from the others and gives to them.
  {
    files: ["templates/page/**/*.js"],
    languageOptions: { ecmaVersion: 2022, sourceType: "script", globals: globals.browser },
    rules: {
      // What the type checker lets through, though the oldest browsers that the page works in lack it.
      "no-restricted-syntax": [
        "error",
        { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: "Lookbehind needs Safari 16.4." },
        { selector: "StaticBlock", message: "A static block needs Safari 16.4." },
        { selector: "MemberExpression[property.name=/^aria[A-Z]/]", message: "It needs Firefox 119." },
        { selector: "MemberExpression[property.name='clipboard']", message: "http:// has no clipboard." },
      ],
    },
  },
  // The tests also hold functions that run in the page.
  { files: ["tests/browser/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
