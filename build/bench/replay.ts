import { Rng } from 'gemfall-core/internal/base'
import { MAX_MOVES, type Replay, Timeline, checkReplay } from 'gemfall-core/internal/game'
import { firstMoves, longReplay } from '../../electron/storage/testing/long-games.ts'
import { timed } from './timed.ts'

const SEEKS = 500
const MOST_GROWTH = 12

function checkingTime(replay: Replay): number {
  const [ms, outcome] = timed(() => checkReplay(replay))
  if (!outcome.ok) throw new Error(`the game is not legal: ${outcome.error.cause}`)
  return ms
}

/** `npm run bench replay [MOVES]` */
export async function run(args: string[]): Promise<void> {
  const moves = Number(args[0] ?? MAX_MOVES)
  if (!Number.isInteger(moves) || moves < 10 || moves > MAX_MOVES)
    throw new Error(`the number of moves must be from 10 to ${MAX_MOVES}, not ${args[0]}`)
  const long = longReplay(moves)
  const short = firstMoves(long, Math.round(moves / 10))
  const [shortMs, longMs] = [checkingTime(short), checkingTime(long)]
  const growth = longMs / shortMs
  console.log(
    `Checking ${short.moves.length} moves: ${shortMs.toFixed(0)} ms; ${moves} moves: ${longMs.toFixed(0)} ms;` +
      ` ratio ${growth.toFixed(1)} (at most ${MOST_GROWTH})`,
  )
  if (growth > MOST_GROWTH) process.exitCode = 1

  const [buildMs, timeline] = timed(() => Timeline.of(long))
  const rng = new Rng(2)
  const seeks = Array.from(
    { length: SEEKS },
    () => timed(() => timeline.stateAt(rng.below(long.end)))[0],
  )
  const mean = seeks.reduce((sum, ms) => sum + ms) / SEEKS
  console.log(
    `Seeking in ${moves} moves: mean ${mean.toFixed(1)} ms, slowest of ${SEEKS} ${Math.max(...seeks).toFixed(1)} ms,` +
      ` after ${buildMs.toFixed(0)} ms to open the game`,
  )
}
