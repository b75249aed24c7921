import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import typescript from "typescript-eslint";

export default typescript.config(
  js.configs.recommended,
  typescript.configs.strict,
  hooks.configs["recommended-latest"],
  { rules: { eqeqeq: "error" } },
);
