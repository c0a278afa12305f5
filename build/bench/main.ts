import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { userFolder } from '../desktop.mjs'

type Bench = { run(args: string[]): Promise<void> }

const NAMES = ['solver', 'engine', 'replay', 'app', 'history']

async function run(name: string, args: string[]): Promise<void> {
  const bench = (await import(`./${name}.ts`)) as Bench
  await bench.run(args)
}

const [first, ...rest] = process.argv.slice(2)
if (first === undefined) {
  for (const name of NAMES) {
    console.log(`\n${name}\n`)
    await run(name, [])
  }
} else if (NAMES.includes(first)) {
  await run(first, rest)
} else if (existsSync(resolve(userFolder, first))) {
  await run('solver', [resolve(userFolder, first), ...rest])
} else {
  console.error(`${first} is neither a folder of boards nor one of: ${NAMES.join(', ')}.`)
  process.exitCode = 2
}
