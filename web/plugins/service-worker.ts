// Writes the service worker, with the list of this release's files and a hash of their contents.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { transformWithOxc, type Plugin } from "vite";

const SOURCE = "src/offline/worker/service-worker.ts";

export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    generateBundle: {
      order: "post",
      async handler(_options, bundle) {
        const hash = createHash("sha256");
        let entry = "";
        for (const file of Object.values(bundle)) {
          hash.update(file.type === "chunk" ? file.code : file.source);
          if (file.type === "chunk" && file.isEntry) entry = file.fileName;
        }
        const release = { id: hash.digest("hex").slice(0, 16), entry, files: Object.keys(bundle) };
        const { code } = await transformWithOxc(await readFile(SOURCE, "utf8"), SOURCE);
        // The source is a module only so that it can declare its own globals.
        const script = code.replace("export {};", "");
        const source = `const RELEASE = ${JSON.stringify(release)};\n${script}`;
        this.emitFile({ type: "asset", fileName: "service-worker.js", source });
      },
    },
  };
}
