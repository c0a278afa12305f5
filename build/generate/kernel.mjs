// Compiles core/kernel to WebAssembly. Run by itself, it rewrites the copy that the solver loads.
import { writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import asc from 'assemblyscript/asc'
import { inRoot, root } from '../project.mjs'

const OPTIONS = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '--use', 'abort=']
/** They are about 64-bit memory and about passing vectors to JavaScript, and neither is done. */
const NO_WARNINGS = ['--disableWarning', '112', '--disableWarning', '201']

/**
 * @param {'index' | 'learn'} entry
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function compileKernel(entry) {
  let code = new Uint8Array()
  const source = [`core/kernel/${entry}.ts`, '--baseDir', root, '--outFile', 'kernel.wasm']
  const { error } = await asc.main([...source, ...OPTIONS, ...NO_WARNINGS], {
    stderr: process.stderr,
    writeFile(_name, contents) {
      if (typeof contents !== 'string') code = new Uint8Array(contents)
    },
  })
  if (error) throw new Error('The kernel does not compile; the reason is above.')
  return code
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const text = Buffer.from(await compileKernel('index')).toString('base64')
  writeFileSync(
    inRoot('core/src/engine/collapse/solver/compiled.ts'),
    `// Written by build/generate/kernel.mjs: core/kernel as WebAssembly, in base 64.\nexport const COMPILED: string =\n  '${text}'\n`,
  )
}
