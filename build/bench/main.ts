import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { userFolder } from '../setup/desktop.mjs'
import { type Bench, bundled } from './bundled.ts'

const solver = () => import('./solver.ts')
const BENCHES = new Map<string, () => Promise<Bench>>([
  ['solver', solver],
  ['engine', () => bundled('./engine.ts')],
  ['look-ahead', () => bundled('./look-ahead.ts')],
  ['medals', () => bundled('./medals.ts')],
  ['levels', () => bundled('./levels.ts')],
  ['commands', () => import('./commands.ts')],
  ['workshop', () => bundled('./workshop.ts')],
  ['classic', () => import('./classic.ts')],
  ['duel', () => bundled('./duel.ts')],
  ['moments', () => bundled('./moments.ts')],
  ['puzzle-answers', () => bundled('./puzzle-answers.ts')],
  ['puzzles', () => import('./puzzles.ts')],
  ['replay', () => import('./replay.ts')],
  ['app', () => import('./app.ts')],
  ['history', () => import('./history.ts')],
  ['tries', () => import('./puzzle-history.ts')],
  ['size', () => import('./size.ts')],
])

const [first, ...rest] = process.argv.slice(2)
const named = BENCHES.get(first ?? '')
if (first === undefined) {
  for (const [name, load] of BENCHES) {
    console.log(`\n${name}\n`)
    await (await load()).run([])
  }
} else if (named) {
  await (await named()).run(rest)
} else if (existsSync(resolve(userFolder, first))) {
  await (await solver()).run([resolve(userFolder, first), ...rest])
} else {
  const names = [...BENCHES.keys()].join(', ')
  console.error(`${first} is neither a folder of boards nor one of: ${names}.`)
  process.exitCode = 2
}
