import {
  type Deal,
  type Game,
  checkReplay,
  describeProblem,
  isSeeded,
  tableKey,
  wasPlayed,
} from 'gemfall-core/internal/game'
import { type Summary, earlierFirst, ranked, summarise } from 'gemfall-core/internal/progress'
import type { Begun, Finished } from '../shared/contract.ts'
import type { History } from './history.ts'
import { inTurn } from './in-turn.ts'
import type { SeenDeals } from './seen-deals.ts'

/** The start and the end of a game, which are the same in the window and in the terminal. */
export class Records {
  readonly #history: History
  readonly #seen: SeenDeals
  readonly #known: () => Promise<readonly Summary[]>
  readonly #inTurn = inTurn()

  /** `known` gives the finished games that a new one is measured against. */
  constructor(history: History, seen: SeenDeals, known: () => Promise<readonly Summary[]>) {
    this.#history = history
    this.#seen = seen
    this.#known = known
  }

  async begin(deal: Deal): Promise<Begun> {
    const [met, games] = await Promise.all([this.#seen.meet(deal), this.#known()])
    const seen = met || (await this.#wasFinished(deal, games))
    const [best] = ranked(games, isSeeded(deal) ? tableKey(deal) : null)
    if (!best) return { seen, best: null }
    const loaded = this.#history.files.load(best.id)
    return {
      seen,
      best: { score: best.score, replay: loaded.ok ? loaded.value.game.replay : null },
    }
  }

  async hasSeen(deal: Deal): Promise<boolean> {
    return (await this.#seen.has(deal)) || this.#wasFinished(deal, await this.#known())
  }

  /** Rejects a game that breaks the rules. `whenStored` runs once nothing of it is left to write. */
  finish(game: Game, whenStored?: () => void): Promise<Finished> {
    return this.#inTurn(() => this.#finish(game, whenStored))
  }

  idle(): Promise<void> {
    return this.#inTurn(async () => {})
  }

  /** A deleted game was played all the same. */
  #wasFinished(deal: Deal, games: readonly Summary[]): Promise<boolean> {
    return this.#seen.isAmong([...games, ...this.#history.deleted], deal)
  }

  async #finish(sent: Game, whenStored?: () => void): Promise<Finished> {
    const checked = checkReplay(sent.replay)
    if (!checked.ok) throw new RangeError(describeProblem(checked.error))
    const [outcome, { files }] = [checked.value, this.#history]
    const games = await this.#known()
    const { id, fate } = files.placeOf({ game: sent, outcome })
    if (fate === 'known' || !wasPlayed(sent)) {
      const summary = this.#history.get(id) ?? summarise({ ...sent, id }, outcome)
      const before = ranked(games, summary.table).find((other) => earlierFirst(other, summary) < 0)
      const stored = !files.isHeld(id)
      if (stored) whenStored?.()
      return { summary, previousBest: before?.score ?? null, stored }
    }
    const again =
      !sent.assists.includes('seen') && (await this.#wasFinished(sent.replay.deal, games))
    const game: Game = { ...sent, id, assists: again ? [...sent.assists, 'seen'] : sent.assists }
    const summary = summarise(game, outcome)
    const stored = await this.#history.finish({ game, outcome }, whenStored)
    return { summary, previousBest: ranked(games, summary.table)[0]?.score ?? null, stored }
  }
}
