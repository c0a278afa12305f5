import { Worker } from 'node:worker_threads'

/** Starts a thread on the file of this name, without its ending, beside this one. */
export function startWorker(name: `${string}-worker`): Worker {
  const sibling = (ending: string): URL => new URL(`${name}.${ending}`, import.meta.url)
  if (!import.meta.url.endsWith('.ts')) return new Worker(sibling('js'))
  // Run from source, a thread does not inherit its parent's TypeScript loader.
  const load = `import('tsx/esm/api').then((tsx) => (tsx.register(), import(process.argv[2])))`
  return new Worker(load, { eval: true, execArgv: [], argv: [sibling('ts').href] })
}
