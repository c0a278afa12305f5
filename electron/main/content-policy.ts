/** The page's content security policy: it may load its own files, and nothing else. */
export const POLICY = [
  "default-src 'none'",
  // The solver's kernel is WebAssembly. This allows no `eval` of JavaScript.
  "script-src 'self' 'wasm-unsafe-eval'",
  ...['style', 'font', 'worker', 'connect'].map((kind) => `${kind}-src 'self'`),
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')
