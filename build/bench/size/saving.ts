import { readFileSync } from 'node:fs'
import { deserialize, serialize } from 'node:v8'
import { type Game, type Replay, Session, changeBetween } from 'gemfall-core/internal/game'
import { type Handlers, dispatch } from '../../../electron/main/dispatch.ts'
import { Disk } from '../../../electron/storage/files/disk.ts'
import { Storage } from '../../../electron/storage/storage.ts'
import { playedGame } from '../../../electron/storage/testing/games.ts'
import { firstMoves, longReplay } from '../../../electron/storage/testing/long-games.ts'
import { openStore } from '../../../electron/storage/testing/store.ts'
import { type Line, ratio } from '../app/measures.ts'
import { inFolder } from '../app/measured-app.ts'
import { median } from '../median.ts'

const [EARLY, LATE] = [200, 20_000]
const SAVES = 100
const ROUNDS = 15

/** Of one save: microseconds of CPU, and bytes. */
interface Cost {
  readonly cpu: number
  readonly written: number
  readonly sent: number
}

function bytesWritten(): number {
  return Number(/^wchar: (\d+)/m.exec(readFileSync('/proc/self/io', 'utf8'))?.[1])
}

/** The page's part, the copy from one process to the other, and main's part, all in this process. */
function costFrom(long: Replay, first: number): Promise<Cost> {
  return inFolder(async (folder) => {
    const handlers = new Storage(new Disk(folder), openStore).calls as Handlers
    const session = Session.resume(firstMoves(long, first))
    let game: Game = { ...playedGame(1), replay: session.lazyReplay() }
    await dispatch(handlers, 'saveGame', [game])
    let sent = 0
    const [bytes, start] = [bytesWritten(), process.cpuUsage()]
    for (const { at, move } of long.moves.slice(first, first + SAVES)) {
      session.advance(at)
      session.play(move)
      const next = { ...game, playedAt: new Date().toISOString(), replay: session.lazyReplay() }
      const message = serialize([game.id, changeBetween(game, next)])
      if (!(await dispatch(handlers, 'saveChange', deserialize(message))))
        throw new Error(`move ${session.moveCount} was not saved`)
      sent += message.length
      game = next
    }
    const { user, system } = process.cpuUsage(start)
    const written = bytesWritten() - bytes
    return { cpu: (user + system) / SAVES, written: written / SAVES, sent: sent / SAVES }
  })
}

export async function save(): Promise<Line[]> {
  const long = longReplay(LATE + SAVES + 1)
  const rounds: [early: Cost, late: Cost][] = []
  while (rounds.length < ROUNDS)
    rounds.push([await costFrom(long, EARLY), await costFrom(long, LATE)])
  const compare = (key: keyof Cost, unit: string): string =>
    ratio(
      median(rounds.map(([, late]) => late[key])),
      median(rounds.map(([early]) => early[key])),
      unit,
    )
  return [
    [`Saving move ${LATE}, against ${EARLY}: CPU`, compare('cpu', 'µs'), '≤ 1.5×'],
    ['  bytes written', compare('written', 'bytes'), '≤ 1.5×'],
    ['  bytes sent to main', compare('sent', 'bytes'), '≤ 1.5×'],
  ]
}
