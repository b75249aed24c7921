// Usage: node bundle.js FOLDER. Makes all the files that the server sends, with the licences of what went into them.
import { buildSync } from "esbuild";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { argv } from "node:process";

const folder = argv[2];
rmSync(folder, { recursive: true, force: true });
cpSync("static", folder, { recursive: true });
const { metafile } = buildSync({
  entryPoints: { page: "src/main.tsx" },
  outdir: folder,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  // KaTeX has each font in three forms, and every browser takes the first.
  loader: { ".woff2": "file" },
  external: ["*.woff", "*.ttf"],
  metafile: true,
  logLevel: "warning",
});
const packages = Object.keys(metafile.inputs).flatMap(
  (file) => file.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
);
const notices = [...new Set(packages)].sort().map((name) => `${name}\n\n${readFileSync(`${name}/LICENSE`, "utf8")}`);
writeFileSync(`${folder}/licences.txt`, notices.join("\n\n").replaceAll("node_modules/", ""));
