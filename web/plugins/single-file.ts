// Folds the script and the styles into the page, and writes it as quadrille.html.
import { createHash } from "node:crypto";
import type { Plugin } from "vite";
import { withPolicy } from "./content-policy.ts";

const hashSource = (text: string): string =>
  `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

export function singleFile(): Plugin {
  return {
    name: "single-file",
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const take = (ending: string): string => {
          const file = Object.values(bundle).find(({ fileName }) => fileName.endsWith(ending));
          if (!file) throw new Error(`the build has no ${ending} file`);
          Reflect.deleteProperty(bundle, file.fileName);
          return file.type === "chunk" ? file.code : Buffer.from(file.source).toString();
        };
        // These sequences would end the script element, or change how its end is found.
        const script = take(".js").replace(/<(?=\/script|!--)/gi, "\\x3c");
        const style = take(".css");
        const source = withPolicy(take(".html"), hashSource(script), hashSource(style))
          .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${style}</style>`)
          .replace(/<script [^>]*><\/script>/, () => `<script type="module">${script}</script>`);
        const left = Object.keys(bundle);
        if (left.length > 0) throw new Error(`left out of the single file: ${left.join(", ")}`);
        this.emitFile({ type: "asset", fileName: "quadrille.html", source });
      },
    },
  };
}
