import pLimit from 'p-limit'
import { type Result, type Work, asPart, fail, ok } from 'gemfall-core/internal/base'
import { type Packed, packing } from 'gemfall-core/internal/formats'
import {
  type Deal,
  type Game,
  checkingReplay,
  describeProblem,
  earlierFirst,
  ownersOf,
  tableOf,
  wasPlayed,
  withAssists,
} from 'gemfall-core/internal/game'
import { type Summary, bestOf, summarise } from 'gemfall-core/internal/progress'
import type { Begun, Failure, Finished } from '../../shared/contract.ts'
import { ASIDE_FOLDER } from '../files/disk.ts'
import { parseJson } from '../files/json.ts'
import { inSteps } from '../files/slices.ts'
import { type FinishedGame, GAMES } from '../kinds/finished-game.ts'
import { asOwned } from '../kinds/game-ids.ts'
import type { Records } from './records.ts'
import type { Scores } from './scores.ts'
import type { SeenDeals } from './seen-deals.ts'

/** Of the work of opening a replay. The rest is packing it for the page. */
export const CHECKING_SHARE = 0.97

/** The high score of a table, and a player's own. */
function bestsOf(games: readonly Summary[], table: string | null, player: string) {
  const own = games.filter(({ owner }) => owner === player)
  return [bestOf(games, table), bestOf(own, table)] as const
}

/** The start and the end of a game, which are the same in the window and in the terminal. */
export class Games {
  readonly #records: Records
  readonly #scores: Scores
  readonly #seen: SeenDeals
  readonly #inTurn = pLimit(1)
  /** The stamps of the damaged files that have been looked at. */
  readonly #beyondRepair = new Map<string, string>()

  constructor(records: Records, scores: Scores, seen: SeenDeals) {
    this.#records = records
    this.#scores = scores
    this.#seen = seen
  }

  /** Brings the games up to date, so that this deal's high scores can be told. */
  prepare(player: string, deal: Deal): Promise<void> {
    return this.#scores.confirm((games) =>
      bestsOf(games, tableOf(deal), player).flatMap((best) => best ?? []),
    )
  }

  /** As of the last `prepare`. */
  async begin(player: string, deal: Deal): Promise<Begun> {
    const records = this.#records
    const seen = await this.#seen.meet(player, deal)
    const [, best] = bestsOf(records.shown(records.games), tableOf(deal), player)
    if (!best) return { seen, best: null }
    // Only a game with a limit has a ghost. Any other may take seconds to play through.
    const isLimited = deal.options.seconds ?? deal.options.moves
    const loaded = isLimited ? await inSteps(records.games.loading(best.id)) : null
    return { seen, best: { score: best.score, replay: loaded?.replay ?? null } }
  }

  /** Rejects a game that breaks the rules. */
  finish(game: Game): Promise<Finished> {
    return this.#inTurn(() => this.#finish(game))
  }

  /** Waits for a game that is being handed in, so that what is asked next includes it. */
  idle(): Promise<void> {
    return this.#inTurn(async () => {})
  }

  *loading(id: string): Work<Result<Packed<Game>, Failure>> {
    const { games, disk } = this.#records
    const source = games.pathOf(id)
    const loaded = yield* asPart(games.loading(id), 0, CHECKING_SHARE)
    if (!loaded)
      return fail({
        kind: 'file',
        cause: disk.isMissing(source) ? 'missing' : 'unreadable',
        source,
      })
    const { outcome: _outcome, ...game } = this.#records.asToday(loaded)
    return ok(yield* asPart(packing(game), CHECKING_SHARE, 1))
  }

  /** A game that was set aside as damaged comes back if it is made whole there. */
  async rescue(): Promise<void> {
    const { disk, games } = this.#records
    for (const name of ((await disk.list(ASIDE_FOLDER)) ?? []).filter((each) =>
      GAMES.isFile(each),
    )) {
      const file = `${ASIDE_FOLDER}/${name}`
      if (this.#beyondRepair.get(file) === disk.stamp(file)) continue
      const text = disk.read(file)
      if (!text.ok) continue
      this.#beyondRepair.set(file, disk.stamp(file))
      const game = await inSteps(GAMES.read(parseJson(text.value), name.replace(/^.*?Z-/, '')))
      if (typeof game === 'string' || !(await (await games.keep(game)).stored)) continue
      await disk.remove(file).catch(() => {})
      disk.notices.changes++
    }
  }

  async #finish(sent: Game): Promise<Finished> {
    const checked = await inSteps(checkingReplay(sent.replay))
    if (!checked.ok) throw new RangeError(describeProblem(checked.error))
    const records = this.#records
    const { deal } = sent.replay
    const player = records.playerOf(asOwned(sent).owner)
    await this.prepare(player, deal)
    const others = records.shown(records.games)
    // Undo last move goes on from a game that was finished, so its deal always has been.
    const again = !sent.assists.includes('undo') && this.#seen.wasFinished(player, deal)
    const game: FinishedGame = {
      ...asOwned(sent),
      order: records.games.nextOrder(),
      assists: withAssists(sent, [again && 'seen']).assists,
      outcome: checked.value,
    }
    const kept = wasPlayed(sent) ? await records.games.keep(game, true) : null
    const stored = (await kept?.stored) ?? true
    const summary = records.asToday(summarise(kept?.value ?? game, game.outcome))
    if (kept && stored && summary.code)
      for (const owner of ownersOf(summary)) await this.#seen.forget(owner, summary.code)
    const earlier = others.filter((other) => earlierFirst(other, summary) < 0)
    const [best, own] = bestsOf(earlier, summary.table, player)
    const holder = best && best !== own ? best.name : null
    return {
      summary,
      previousBest: best?.score ?? null,
      holder,
      ownBest: own?.score ?? null,
      stored,
    }
  }
}
