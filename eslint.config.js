import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv", "bot/sandbox/static/{app,messages,redraw,words}.js"] },
  js.configs.recommended,
  // ES2021 is what Chrome 90 and Safari 15 know.
  { languageOptions: { ecmaVersion: 2021, globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
];
