/** Makes static/built/, which is all that the site serves under /static/. `npm run build` runs it in
 * a checkout, and hatch_build.py runs it when the package is built.
 *
 * Every file's address changes with its content, so browsers may keep it for good. manifest.json
 * gives the current addresses. */
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, join, relative } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { loadPyodide, version } from "pyodide";

const BUILT = "static/built";
const PAGES = ["js/playground.jsx", "css/playground.css", "js/article.js", "css/article.css"];
const PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"];
const PYODIDE_NOTICE = `\
Pyodide ${version} is distributed here under the Mozilla Public License 2.0 (MPL-2.0.txt), unchanged
except that some of python_stdlib.zip is compiled to bytecode. It contains CPython, under the Python
Software Foundation's licence (Python.txt). The source is at https://github.com/pyodide/pyodide.
`;
/** Brotli's best compression would take many seconds on a larger file. */
const LARGE = 300_000;

/** Pyodide compiles some 190 modules each time it starts, which is over half of its starting time.
 * Only its own Python can make their bytecode, so this runs there. */
const PRECOMPILE = `
import copy, heapq, html, marshal, queue, sys, zipfile
from importlib.util import MAGIC_NUMBER

library = next(path for path in sys.path if path.endswith(".zip"))
loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
with zipfile.ZipFile(library) as old, zipfile.ZipFile("/tmp/new.zip", "w") as new:
    for name in old.namelist():
        content, path = old.read(name), f"{library}/{name}"
        if path in loaded:
            name += "c"
            content = MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(content, path, "exec"))
        new.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
`;

/** Write a file with its compressed twins, which the server sends in its place. */
function write(name, content) {
  const path = join(BUILT, name);
  fs.mkdirSync(join(path, ".."), { recursive: true });
  const params = { [constants.BROTLI_PARAM_QUALITY]: content.length < LARGE ? 11 : 5 };
  fs.writeFileSync(`${path}.br`, brotliCompressSync(content, { params }));
  fs.writeFileSync(`${path}.gz`, gzipSync(content));
  fs.writeFileSync(path, content);
}

/** Returns each entry point's name with the address of its bundle. */
async function bundle(entryPoints, plugins = []) {
  const { outputFiles, metafile } = await build({
    entryPoints,
    plugins,
    entryNames: "[name]-[hash]",
    outdir: join(BUILT, "pages"),
    loader: { ".svg": "copy" },
    target: "es2023",
    format: "esm",
    jsx: "automatic",
    jsxImportSource: "preact",
    charset: "utf8",
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
  });
  for (const { path, contents } of outputFiles) write(relative(BUILT, path), contents);
  const outputs = Object.entries(metafile.outputs);
  return Object.fromEntries(
    outputs.map(([path, { entryPoint }]) => [
      basename(entryPoint).replace(/\.jsx$/, ".js"),
      `pages/${basename(path)}`,
    ]),
  );
}

/** Each page gets one script and one style sheet. The code editor is bundled apart, to load later.
 * esbuild's own splitting would add a file of shared helpers to the first load. */
async function bundlePages() {
  const editor = await bundle(["static/js/my-code/ui/codemirror.js"]);
  const path = `./${basename(editor["codemirror.js"])}`;
  const apart = {
    name: "editor",
    setup: (hooks) =>
      hooks.onResolve({ filter: /\/codemirror\.js$/ }, () => ({ path, external: true })),
  };
  const pages = PAGES.map((file) => `static/${file}`);
  return { ...editor, ...(await bundle([...pages, "static/icon.svg"], [apart])) };
}

/** Pyodide finds its files by name, so it is their folder that has the hash. */
async function copyPython() {
  const hash = createHash("sha256").update(version + PRECOMPILE);
  const folder = `python-${hash.digest("hex").slice(0, 12)}`;
  const library = join(BUILT, folder, "python_stdlib.zip");
  if (!fs.existsSync(library)) {
    for (const name of PYODIDE)
      write(join(folder, name), fs.readFileSync(`node_modules/pyodide/${name}`));
    const pyodide = await loadPyodide();
    pyodide.runPython(PRECOMPILE);
    fs.writeFileSync(library, pyodide.FS.readFile("/tmp/new.zip"));
  }
  return folder;
}

function copyFonts() {
  for (const weight of [400, 700]) {
    const font = `@fontsource/nanum-gothic/files/nanum-gothic-korean-${weight}-normal.woff`;
    fs.copyFileSync(`node_modules/${font}`, `${BUILT}/font-${weight}.woff`);
  }
}

/** Pyodide's package holds no licence file, so the texts that apply to it are kept in docs/. */
function copyLicenses() {
  fs.cpSync("docs/licenses", `${BUILT}/licenses`, { recursive: true });
  fs.writeFileSync(`${BUILT}/licenses/pyodide.txt`, PYODIDE_NOTICE);
  const { packages } = JSON.parse(fs.readFileSync("package-lock.json", "utf8"));
  for (const [folder, { dev }] of Object.entries(packages)) {
    const name = folder.replace(/^node_modules\/@?/, "").replace("/", "-");
    if (name && !dev && fs.existsSync(`${folder}/LICENSE`))
      fs.copyFileSync(`${folder}/LICENSE`, `${BUILT}/licenses/${name}.txt`);
  }
}

const python = await copyPython();
for (const name of fs.readdirSync(BUILT))
  if (name !== python) fs.rmSync(join(BUILT, name), { recursive: true });
copyFonts();
copyLicenses();
const manifest = { ...(await bundlePages()), python: `${python}/` };
fs.writeFileSync(`${BUILT}/manifest.json`, JSON.stringify(manifest, null, 2));
