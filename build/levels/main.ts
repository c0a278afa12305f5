// Keeps the journey's levels in step with their files. With no numbers, it does all sixty:
//   npx tsx build/levels/main.ts pack        carries the files' text and marks into the core
//   npx tsx build/levels/main.ts fit [N…]    sets their moves and stars, and stores a three-star win
//   npx tsx build/levels/main.ts check [N…]  measures them on other seeds, and draws the chart
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { atOnce } from 'gemfall-core/internal/base'
import { type LevelBot, fittingStars, tryLevel, winRate } from 'gemfall-core/internal/engine'
import {
  type LevelFile,
  describeLevelProblem,
  readLevelFile,
  starsText,
} from 'gemfall-core/internal/formats'
import { moveName } from 'gemfall-core/internal/rules'
import { chartOf } from './chart.ts'
import {
  CHART,
  MEASURED,
  WINS,
  levelPaths,
  readMeasured,
  writeMarksModule,
  writeTextsModule,
} from './files.ts'
import { fit } from './fit.ts'
import { casualTarget } from './targets.ts'

const CHECK_TRIES = 200
const CHECK_SEED = 1

const percent = (share: number): string => `${Math.round(100 * share)}%`.padStart(4)

function readLevel(path: string): LevelFile {
  const found = readLevelFile(readFileSync(path, 'utf8'))
  if (!found.ok) throw new Error(`${path}: ${describeLevelProblem(found.error)}`)
  return atOnce(fittingStars(found.value))
}

/** These files have a line for each level. */
function writeLine(path: string, number: number, line: string): void {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split(/\r?\n/).slice(0, -1) : []
  lines[number - 1] = line
  writeFileSync(path, `${lines.join('\n')}\n`)
}

function fitLevel(path: string, number: number): string {
  const { moves, stars, casual, engine, win } = fit(readLevel(path), number)
  const text = readFileSync(path, 'utf8')
    .replace(/^moves:.*$/m, `moves: ${moves}`)
    .replace(/^stars:.*$/m, `stars: ${starsText(stars)}`)
  writeFileSync(path, text)
  const swaps = win.moves.map(({ move }) => moveName(move))
  writeLine(WINS, number, [win.deal.seed, ...swaps].join(','))
  return `${moves} moves, stars ${starsText(stars)}, casual ${percent(casual)}, engine ${percent(engine)}`
}

function checkLevel(path: string, number: number): string {
  const file = readLevel(path)
  const rate = (bot: LevelBot): number => winRate([...tryLevel(file, bot, CHECK_TRIES, CHECK_SEED)])
  const wins = { random: rate('random'), casual: rate('casual'), engine: rate('engine') }
  writeLine(MEASURED, number, JSON.stringify({ level: number, moves: file.moves, wins }))
  return Object.entries(wins)
    .map(([bot, share]) => `${bot} ${percent(share)}`)
    .join(', ')
}

const [command = '', ...numbers] = process.argv.slice(2)
const work = { fit: fitLevel, check: checkLevel, pack: null }[command]
if (work === undefined) throw new Error('say pack, fit or check')
for (const [index, path] of levelPaths().entries()) {
  const number = index + 1
  if (!work || (numbers.length > 0 && !numbers.includes(String(number)))) continue
  console.log(`${path} (aim ${percent(casualTarget(number))}): ${work(path, number)}`)
}
writeTextsModule()
writeMarksModule(levelPaths().map(readLevel))
if (command === 'check') writeFileSync(CHART, chartOf(readMeasured().map(({ wins }) => wins)))
