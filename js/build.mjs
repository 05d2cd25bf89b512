// Bundles each widget's script and style sheet. All our widgets share one page, in any order, so
// every rule of a sheet is confined to its own widget here, whatever its source says.

import { mkdirSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import postcss from "postcss";

const WIDGETS = ["wordle", "lesson", "jumble", "helper", "multi"];
const PSEUDO_ELEMENT = /(::[\w-]+|:before|:after)?$/;
const outdir = process.env.OUTDIR ?? "../wordle_widget/static";
const animations = new Map();

function confined(css, widget) {
  // :where() adds no specificity, so a user's own rules win just as they would without it.
  const scope = `:where(.ww-${widget},.ww-${widget} *)`;
  const sheet = postcss.parse(css);
  sheet.walkRules((rule) => {
    if (rule.parent.name === "keyframes") return;
    rule.selectors = rule.selectors.map((each) => each.replace(PSEUDO_ELEMENT, `${scope}$&`));
  });
  // An animation's name cannot be confined, so it must mean the same to all.
  sheet.walkAtRules("keyframes", (rule) => {
    const earlier = animations.get(rule.params) ?? `${rule}`;
    if (earlier !== `${rule}`) throw new Error(`Two animations are called ${rule.params}`);
    animations.set(rule.params, earlier);
  });
  return `${sheet}`;
}

const { outputFiles } = await build({
  entryPoints: Object.fromEntries(WIDGETS.map((widget) => [widget, `${widget}/index.ts`])),
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  target: ["chrome111", "firefox125", "safari16.4"],
  outdir,
  write: false,
});
mkdirSync(outdir, { recursive: true });
for (const { path, text } of outputFiles) {
  writeFileSync(path, path.endsWith(".css") ? confined(text, basename(path, ".css")) : text);
}
