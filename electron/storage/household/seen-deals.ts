import type { Deal } from 'gemfall-core/internal/game'
import { markFor, seenBy, showsBoard } from '../kinds/seen-deal.ts'
import type { Records } from './records.ts'

/** The deals that each player has played or watched. */
export class SeenDeals {
  /** An older Gemfall's marks, which are everyone's until it is known who played them. */
  unsorted: readonly string[] = []
  readonly #records: Records

  constructor(records: Records) {
    this.#records = records
  }

  /** As of the games' last refresh. A deleted game was played all the same. */
  wasFinished(player: string, deal: Deal): boolean {
    const records = this.#records
    const theirs = records.games.all().filter((game) => records.isOf(player, game))
    return showsBoard(
      theirs.map(({ code }) => code ?? ''),
      deal,
    )
  }

  async has(player: string, deal: Deal): Promise<boolean> {
    const records = this.#records
    await records.seen.refresh()
    // What was watched before anyone had given a name is the first player's.
    const first = records.roster.players[0]?.id ?? player
    const theirs = records.seen
      .all()
      .filter(({ owner }) => (records.roster.of(owner)?.player.id ?? first) === player)
    const marks = [this.unsorted, ...theirs.map((seen) => seen.marks)].flat()
    return showsBoard(marks, deal) || this.wasFinished(player, deal)
  }

  /** Notes the deal, and gives whether it had been met before. */
  async meet(player: string, deal: Deal): Promise<boolean> {
    if (await this.has(player, deal)) return true
    await (
      await this.#records.seen.keep(seenBy(player, [markFor(deal)]))
    ).stored
    return false
  }

  /** For a stored game with this code, which now says all that the note of it said. */
  async forget(player: string, code: string): Promise<void> {
    await this.#records.seen.erase([seenBy(player, [code]).id])
  }
}
