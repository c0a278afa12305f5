import { fileURLToPath } from 'node:url'
import { build } from 'vite'

export interface Bench {
  run(args: string[]): Promise<void>
}

/** A benchmark of this folder, bundled as the app is. Through tsx the rules run several times slower. */
export async function bundled(name: string): Promise<Bench> {
  const built = await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr: fileURLToPath(new URL(name, import.meta.url)), write: false },
  })
  if (!('output' in built)) throw new Error(`${name} did not give one bundle`)
  const code = Buffer.from(built.output[0].code).toString('base64')
  const bench: unknown = await import(`data:text/javascript;base64,${code}`)
  return bench as Bench
}
