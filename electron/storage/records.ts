import { gameCode } from 'gemfall-core/internal/formats'
import {
  type Deal,
  type Game,
  checkReplay,
  describeProblem,
  tableKey,
} from 'gemfall-core/internal/game'
import { type Summary, earlierFirst, ranked, summarise } from 'gemfall-core/internal/progress'
import type { Begun, Finished } from '../shared/contract.ts'
import type { Disk } from './disk.ts'
import type { History } from './history.ts'
import { SeenDeals } from './seen-deals.ts'

/** The start and the end of a game, which are the same in the window and in the terminal. */
export class Records {
  readonly #history: History
  readonly #seen: SeenDeals
  readonly #known: () => Promise<readonly Summary[]>
  #finishing: Promise<unknown> = Promise.resolve()

  /** `known` gives the finished games that a new one is measured against. */
  constructor(disk: Disk, history: History, known: () => Promise<readonly Summary[]>) {
    this.#history = history
    this.#seen = new SeenDeals(disk)
    this.#known = known
  }

  async begin(deal: Deal): Promise<Begun> {
    const [met, games] = await Promise.all([this.#seen.meet(deal), this.#known()])
    const seen = met || wasPlayed(deal, games)
    const [best] = ranked(games, deal.board ? null : tableKey(deal))
    if (!best) return { seen, best: null }
    const loaded = this.#history.files.load(best.id)
    return {
      seen,
      best: { score: best.score, replay: loaded.ok ? loaded.value.game.replay : null },
    }
  }

  async hasSeen(deal: Deal): Promise<boolean> {
    return this.#seen.has(deal) || wasPlayed(deal, await this.#known())
  }

  /** Rejects a game that breaks the rules. `whenStored` runs once it is on the disk. */
  finish(game: Game, whenStored?: () => void): Promise<Finished> {
    const finished = this.#finishing.then(() => this.#finish(game, whenStored))
    this.#finishing = finished.catch(() => {})
    return finished
  }

  async idle(): Promise<void> {
    await this.#finishing
  }

  async #finish(sent: Game, whenStored?: () => void): Promise<Finished> {
    const checked = checkReplay(sent.replay)
    if (!checked.ok) throw new RangeError(describeProblem(checked.error))
    const games = await this.#known()
    const kept = this.#history.get(sent.id)
    if (kept) {
      const before = ranked(games, kept.table).find((other) => earlierFirst(other, kept) < 0)
      const stored = this.#history.files.isStored(kept.id)
      return { summary: kept, previousBest: before?.score ?? null, stored }
    }
    const again = wasPlayed(sent.replay.deal, games) && !sent.assists.includes('seen')
    const game: Game = again ? { ...sent, assists: [...sent.assists, 'seen'] } : sent
    const summary = summarise(game, checked.value)
    const stored = await this.#history.add({ game, outcome: checked.value }, whenStored)
    return { summary, previousBest: ranked(games, summary.table)[0]?.score ?? null, stored }
  }
}

function wasPlayed(deal: Deal, games: readonly Summary[]): boolean {
  const code = gameCode(deal)
  return code !== null && games.some((game) => game.code === code)
}
