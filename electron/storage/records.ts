import {
  type Deal,
  type Game,
  checkingReplay,
  describeProblem,
  isSeeded,
  tableKey,
  wasPlayed,
} from 'gemfall-core/internal/game'
import { type Summary, bestOf, earlierFirst, summarise } from 'gemfall-core/internal/progress'
import type { Begun, Finished } from '../shared/contract.ts'
import type { History } from './history.ts'
import { inTurn } from './in-turn.ts'
import type { SeenDeals } from './seen-deals.ts'
import { inSteps } from './slices.ts'

/** Gives the finished games that a new one is measured against. The best of `table` must be sure. */
type Known = (table: string | null) => Promise<readonly Summary[]>

function tableOf(deal: Deal): string | null {
  return isSeeded(deal) ? tableKey(deal) : null
}

/** The start and the end of a game, which are the same in the window and in the terminal. */
export class Records {
  readonly #history: History
  readonly #seen: SeenDeals
  readonly #known: Known
  readonly #inTurn = inTurn()

  constructor(history: History, seen: SeenDeals, known: Known) {
    this.#history = history
    this.#seen = seen
    this.#known = known
  }

  async begin(deal: Deal): Promise<Begun> {
    const [met, games] = await Promise.all([this.#seen.meet(deal), this.#known(tableOf(deal))])
    const seen = met || this.#wasFinished(deal, games)
    const best = bestOf(games, tableOf(deal))
    if (!best) return { seen, best: null }
    // Only a game with a limit has a ghost. Any other may take seconds to play through.
    const isLimited = deal.options.seconds ?? deal.options.moves
    const loaded = isLimited ? await inSteps(this.#history.files.loading(best.id)) : null
    return {
      seen,
      best: { score: best.score, replay: loaded?.ok ? loaded.value.game.replay : null },
    }
  }

  async hasSeen(deal: Deal): Promise<boolean> {
    return (await this.#seen.has(deal)) || this.#wasFinished(deal, await this.#known(null))
  }

  /** Rejects a game that breaks the rules. `whenStored` runs once nothing of it is left to write. */
  finish(game: Game, whenStored?: () => void): Promise<Finished> {
    return this.#inTurn(() => this.#finish(game, whenStored))
  }

  idle(): Promise<void> {
    return this.#inTurn(async () => {})
  }

  /** A deleted game was played all the same. */
  #wasFinished(deal: Deal, games: readonly Summary[]): boolean {
    return this.#seen.isAmong([...games, ...this.#history.deleted], deal)
  }

  async #finish(sent: Game, whenStored?: () => void): Promise<Finished> {
    const checked = await inSteps(checkingReplay(sent.replay))
    if (!checked.ok) throw new RangeError(describeProblem(checked.error))
    const [outcome, { files }] = [checked.value, this.#history]
    const games = await this.#known(tableOf(sent.replay.deal))
    const { id, fate } = await inSteps(files.placing({ game: sent, outcome }))
    if (fate === 'known' || !wasPlayed(sent)) {
      const summary = this.#history.get(id) ?? summarise({ ...sent, id }, outcome)
      const earlier = games.filter((other) => earlierFirst(other, summary) < 0)
      const before = bestOf(earlier, summary.table)
      const stored = !files.isHeld(id)
      if (stored) whenStored?.()
      return { summary, previousBest: before?.score ?? null, stored }
    }
    const again = !sent.assists.includes('seen') && this.#wasFinished(sent.replay.deal, games)
    const game: Game = { ...sent, id, assists: again ? [...sent.assists, 'seen'] : sent.assists }
    const summary = summarise(game, outcome)
    const stored = await this.#history.finish({ game, outcome }, whenStored)
    return { summary, previousBest: bestOf(games, summary.table)?.score ?? null, stored }
  }
}
