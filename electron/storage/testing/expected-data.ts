import { expect } from 'vitest'
import { atOnce } from 'gemfall-core/internal/base'
import { unpacking, writingMoves } from 'gemfall-core/internal/formats'
import { type Deal, type Game, earlierFirst, ownersOf } from 'gemfall-core/internal/game'
import { enterRush, enterTry, noPuzzles } from 'gemfall-core/internal/progress'
import type { PuzzleSummary } from '../kinds/puzzle-entry.ts'
import type { Storage } from '../storage.ts'
import { ADA, BO } from './open.ts'

/** Names a game by what was played, whatever id it is stored under. */
export const playOf = ({ replay }: Pick<Game, 'replay'>) =>
  `${replay.deal.seed}: ${atOnce(writingMoves(replay.moves))}`

/** `hiddenBy` is a deletion's id. */
interface Hideable {
  readonly owner: string
  /** The other person in a duel. */
  readonly against?: string | undefined
  hiddenBy?: string | undefined
}

export async function gamesIn(storage: Storage) {
  const games = []
  for (const summary of await storage.calls.history()) {
    const loaded = atOnce(storage.games.loading(summary.id))
    if (loaded.ok) games.push({ ...summary, play: playOf(atOnce(unpacking(loaded.value))) })
  }
  return games
}

/** The model: what a household has been told is kept, written down with no clock and no files. */
export class ExpectedData {
  /** Finished games, by their play. */
  readonly games = new Map<string, Hideable & { accuracy?: number | undefined; miss?: string }>()
  /** The owners of unfinished ones likewise. A game that goes on from one makes it good. */
  readonly saves = new Map<string, string>()
  /** The plays among them that are duels of the two players, which wait for both. */
  readonly shared = new Set<string>()
  /** Tries and Rushes, in the order in which they were played. */
  puzzles: (Hideable & { readonly entry: PuzzleSummary })[] = []
  /** By their names, each of which is given once. */
  readonly levels = new Map<string, Hideable>()
  readonly seen: (readonly [owner: string, deal: Deal])[] = []
  readonly names = new Map([
    [ADA, 'Ada'],
    [BO, 'Bo'],
  ])
  readonly difficulty = new Map<string, string>()
  volume: number | undefined

  /** All that a sound copy of the folder holds. */
  async learnFrom(storage: Storage) {
    const { records, saves } = storage
    const deletionOf = (kind: string, id: string) =>
      records.standingDeletions.find(({ hides }) => hides[kind]?.includes(id))?.id
    for (const { id, owner } of records.games.all()) {
      const [game, hiddenBy] = [atOnce(records.games.loading(id)), deletionOf('games', id)]
      if (game)
        this.games.set(playOf(game), {
          owner,
          hiddenBy,
          accuracy: records.analyses.get(id)?.found.accuracy,
        })
    }
    for (const save of await saves.tidy()) this.saves.set(playOf(save), save.owner)
    for (const entry of records.puzzles.all().sort(earlierFirst))
      this.puzzles.push({ entry, owner: entry.owner, hiddenBy: deletionOf('puzzles', entry.id) })
  }

  /** What a reset may take. */
  get results(): Hideable[] {
    return [...this.games.values(), ...this.puzzles]
  }

  get hideable(): Hideable[] {
    return [...this.results, ...this.levels.values()]
  }

  finish(game: Game & { readonly owner: string }) {
    const [owner = '', against] = ownersOf(game)
    if (!this.games.has(playOf(game))) this.games.set(playOf(game), { owner, against })
  }

  save(game: Game, owner: string) {
    this.saves.set(playOf(game), owner)
    if (game.versus) this.shared.add(playOf(game))
  }

  dropSaves(play: string) {
    for (const saved of this.saves.keys()) if (play.startsWith(saved)) this.saves.delete(saved)
  }

  /** A duel has one ending: no save of it outlasts that, even one that went further elsewhere. */
  #isEndedBy(save: string, finished: string) {
    return this.shared.has(save) && parseInt(save) === parseInt(finished)
  }

  erase(deletion: string) {
    for (const [play, { hiddenBy }] of this.games) {
      if (hiddenBy !== deletion) continue
      this.games.delete(play)
      this.dropSaves(play)
      for (const save of this.saves.keys()) if (this.#isEndedBy(save, play)) this.saves.delete(save)
    }
    this.puzzles = this.puzzles.filter(({ hiddenBy }) => hiddenBy !== deletion)
    for (const [name, { hiddenBy }] of this.levels)
      if (hiddenBy === deletion) this.levels.delete(name)
  }

  /** Everything is there, once, and is its owner's alone. Nothing that is deleted shows. */
  async expectIn(storage: Storage) {
    const { calls, saves, records } = storage
    const games = await gamesIn(storage)
    expect(games.map(({ play }) => play)).toEqual([...new Set(games.map(({ play }) => play))])
    for (const [play, { owner, against, hiddenBy, accuracy, miss }] of this.games) {
      const game = games.find((each) => each.play === play)
      const seat = (id: string) => ({ owner: id, name: this.names.get(id) })
      const wanted = {
        ...seat(owner),
        ...(against && { versus: { against: seat(against) } }),
        ...(accuracy && { accuracy }),
      }
      if (hiddenBy) expect(game, play).toBeUndefined()
      else expect(game, play).toMatchObject(wanted)
      if (game && miss)
        expect(records.analyses.get(game.id)?.misses?.map(({ id }) => id)).toContain(miss)
    }
    const shown = [...this.levels].filter(([, { hiddenBy }]) => !hiddenBy)
    expect(
      (await calls.levels()).map(({ draft, owner }) => [draft.level.name, owner]).sort(),
    ).toEqual(shown.map(([name, { owner }]) => [name, owner]).sort())
    for (const [player, name] of this.names) {
      const { player: chosen, settings } = await calls.choosePlayer(player)
      expect(chosen?.name).toBe(name)
      expect(settings).toMatchObject({
        ...(this.volume !== undefined && { musicVolume: this.volume }),
        ...(this.difficulty.has(player) && { puzzleDifficulty: this.difficulty.get(player) }),
      })
      for (const [owner, deal] of this.seen)
        expect(await calls.hasSeen(deal)).toBe(owner === player)

      expect((await calls.duels()).map(({ game }) => game.id).sort()).toEqual(
        games.flatMap(({ id, versus }) => (versus ? id : [])).sort(),
      )

      const unfinished = (await saves.of(player)).map(({ game }) => playOf(game))
      const finished = [...games.map(({ play }) => play), ...this.games.keys()]
      const kept = [...unfinished, ...finished]
      for (const [play, owner] of this.saves) {
        if (owner === player || this.shared.has(play))
          expect(
            kept.some((each) => each.startsWith(play)) ||
              finished.some((each) => this.#isEndedBy(play, each)),
            play,
          ).toBe(true)
        else expect(unfinished).not.toContain(play)
      }

      const record = noPuzzles()
      for (const { entry, owner, hiddenBy } of this.puzzles) {
        if (owner !== player || hiddenBy) continue
        if ('source' in entry) enterTry(record, entry)
        else enterRush(record, entry)
      }
      const { curve, passed, seen, rushes } = await calls.puzzleRecord(player)
      expect({ curve, passed, seen, rushes: rushes.length }).toEqual({
        curve: record.curve,
        passed: record.passed,
        seen: record.seen,
        rushes: record.rushes.length,
      })
    }
  }
}
