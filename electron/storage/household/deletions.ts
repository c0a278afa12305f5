import { randomUUID } from 'node:crypto'
import { type Owned, earlierFirst, ownersOf, rungOf } from 'gemfall-core/internal/game'
import type { Deletion } from '../../shared/contract.ts'
import type { DeletionRecord } from '../kinds/deletion.ts'
import { isAhead } from '../kinds/level.ts'
import type { PuzzleSummary } from '../kinds/puzzle-entry.ts'
import { seenBy } from '../kinds/seen-deal.ts'
import type { Collection } from '../records/collection.ts'
import type { Records } from './records.ts'

const idsOf = (records: readonly Owned[]): string[] => records.map(({ id }) => id)

/** A favourite is chosen and not achieved, so a reset leaves it, as it does a level. */
const isHeart = (entry: PuzzleSummary): boolean =>
  'source' in entry && entry.source.kind === 'heart'

/** What is deleted counts in nothing, but its files stay as they are until it is erased. */
export class Deletions {
  readonly #records: Records

  constructor(records: Records) {
    this.#records = records
  }

  /** The latest first. Those of a player who has been removed wait with them. */
  async list(): Promise<Deletion[]> {
    const records = this.#records
    if (records.standingDeletions.length > 0)
      await Promise.all([records.games.refresh(), records.levels.refresh()])
    return records.standingDeletions
      .filter(
        (deletion) =>
          deletion.hides.players?.length || !records.isHidden(records.deletions, deletion),
      )
      .sort((a, b) => earlierFirst(b, a))
      .map((deletion) => this.#describe(deletion))
      .filter(({ isPlayer, games, puzzles, levels }) => isPlayer || levels || games + puzzles > 0)
  }

  /** The ladder and the rating follow from the duels against it, so none of those goes alone. */
  async deleteGame(id: string, by: string): Promise<Deletion | null> {
    const records = this.#records
    await records.games.refresh()
    const game = records.shown(records.games).find((each) => each.id === id)
    if (!game || rungOf(game) !== undefined) return null
    const [keeper = game.owner] = records.isOf(by, game) ? [by] : records.keepersOf(game)
    return this.#hide(keeper, { games: [id] })
  }

  deleteLevel({ id, owner }: Owned, twins: readonly Owned[]): Promise<Deletion> {
    return this.#hide(owner, { levels: [id, ...idsOf(twins)] })
  }

  async reset(player: string): Promise<Deletion | null> {
    const records = this.#records
    const { games, puzzles } = records
    await Promise.all([games.refresh(), puzzles.refresh()])
    if (games.unread.length + puzzles.unread.length > 0) return null
    const theirs = (shown: readonly Owned[]): string[] =>
      idsOf(shown.filter((record) => ownersOf(record).every((owner) => owner === player)))
    return this.#hide(player, {
      games: theirs(records.shown(games)),
      puzzles: theirs(records.shown(puzzles).filter((entry) => !isHeart(entry))),
    })
  }

  async removePlayer(player: string): Promise<Deletion | null> {
    const person = this.#records.roster.of(player)
    await Promise.all([this.#records.games.refresh(), this.#records.levels.refresh()])
    return person && !person.isRemoved ? this.#hide(player, { players: person.ids }) : null
  }

  async putBack(id: string): Promise<void> {
    const { deletions } = this.#records
    const deletion = deletions.get(id)
    if (deletion) await (await deletions.keep({ ...deletion, hides: {}, isPutBack: true })).stored
  }

  /** The deletion goes last, so whatever a kill or a locked file leaves is still hidden. */
  async erase(id: string): Promise<boolean> {
    const records = this.#records
    await records.refreshAll(true)
    const deletion = records.standingDeletions.find((each) => each.id === id)
    if (!deletion) return true
    const doomed = new Map(
      records.all.map((each) => [each.kind.name, idsOf(this.#hiddenBy(deletion, each))]),
    )
    if (!(await this.#keepSeen(deletion))) return false
    // A player goes after all else of theirs, and a game after what is about it.
    for (const collection of records.all.toReversed()) {
      const { name, about = name } = collection.kind
      const ids = doomed.get(about)?.filter((each) => each !== id) ?? []
      const mayLack = deletion.hides[about] ?? deletion.hides.players
      if (!(await collection.erase(ids)) || (mayLack && collection.unread.length > 0)) return false
      if (ids.length > 0) await collection.rewriteIndex()
    }
    return records.deletions.erase([id])
  }

  /** A game may be the only sign that its deal was played. */
  async #keepSeen({ hides }: DeletionRecord): Promise<boolean> {
    const { games, seen } = this.#records
    const doomed = hides.games?.flatMap((id) => games.get(id) ?? []) ?? []
    for (const owner of new Set(doomed.flatMap(ownersOf))) {
      const theirs = doomed.filter((game) => ownersOf(game).includes(owner))
      const codes = theirs.flatMap(({ code }) => code ?? [])
      if (codes.length > 0 && !(await (await seen.keep(seenBy(owner, codes))).stored)) return false
    }
    return true
  }

  /** It is these players', and no other has a share in it: not even one who may be put back. */
  #isOnlyOf(players: ReadonlySet<string>, record: Owned): boolean {
    const records = this.#records
    const owners = ownersOf(record).map((owner) => records.playerOf(owner))
    const others = owners.filter((owner) => !players.has(owner))
    return others.length < owners.length && !others.some((owner) => records.roster.of(owner))
  }

  #hiddenBy<S extends Owned>({ hides }: DeletionRecord, collection: Collection<Owned, S>): S[] {
    const records = this.#records
    const ids = new Set(hides[collection.kind.name])
    const players = new Set(hides.players?.map((id) => records.playerOf(id)))
    return collection
      .all()
      .filter((record) => ids.has(record.id) || this.#isOnlyOf(players, record))
  }

  async #hide(owner: string, hides: DeletionRecord['hides']): Promise<Deletion> {
    const { deletions } = this.#records
    const [id, order, at] = [randomUUID(), deletions.nextOrder(), new Date().toISOString()]
    const deletion = { id, owner, order, at, hides, isPutBack: false }
    if (Object.values(hides).some(({ length }) => length > 0))
      await (
        await deletions.keep(deletion)
      ).stored
    return this.#describe(deletion)
  }

  #describe(deletion: DeletionRecord): Deletion {
    const records = this.#records
    const { id, at, owner, hides } = deletion
    const games = hides.players
      ? this.#hiddenBy(deletion, records.games)
      : (hides.games?.flatMap((each) => records.games.get(each) ?? []) ?? [])
    const latest = records.games.get(games.toSorted(earlierFirst).at(-1)?.id ?? '')
    const hidden = hides.players
      ? this.#hiddenBy(deletion, records.levels)
      : (hides.levels?.flatMap((each) => records.levels.get(each) ?? []) ?? [])
    const levels = hidden
      .filter((level) => !records.levels.all().some((other) => isAhead(other, level)))
      .map(({ draft }) => draft.level.name)
    return {
      id,
      at,
      isPlayer: Boolean(hides.players?.length),
      games: games.length,
      name: records.roster.of(owner)?.player.name ?? latest?.name ?? '',
      puzzles: hides.puzzles?.length ?? 0,
      ...(latest && { latest: records.asToday(latest) }),
      ...(levels.length > 0 && { levels }),
    }
  }
}
