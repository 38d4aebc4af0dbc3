// Has the browser enforce that the page runs only its own code, and calls no other host.
import type { Plugin } from "vite";

/** Adds the policy to a page whose scripts and styles come from the given sources. */
export function withPolicy(html: string, scripts: string, styles: string): string {
  const policy = [
    "default-src 'none'",
    `script-src ${scripts} 'wasm-unsafe-eval'`,
    `style-src ${styles}`,
    "img-src data: blob:",
    "worker-src 'self' blob:",
    "connect-src 'self' data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const tag = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
  return html.replace("<title>", () => `${tag}<title>`);
}

export function contentPolicy(): Plugin {
  return {
    name: "content-policy",
    transformIndexHtml: (html) => withPolicy(html, "'self'", "'self'"),
  };
}
