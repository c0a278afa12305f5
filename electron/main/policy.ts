/** The page's content security policy: it may load its own files, and nothing else. */
export const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'worker', 'connect'].map((kind) => `${kind}-src 'self'`),
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')
