import { atOnce } from 'gemfall-core/internal/base'
import {
  type Game,
  type GameChange,
  Session,
  earlierFirst,
  foreseenState,
  movesMade,
  ownersOf,
  playedOut,
  sideOf,
  wasPlayed,
  withChanges,
} from 'gemfall-core/internal/game'
import type { Finished, SavedGame } from '../../shared/contract.ts'
import { inSteps } from '../files/slices.ts'
import { type OwnedGame, asOwned, continues, otherIds, stemOf } from '../kinds/game-ids.ts'
import { supersedes } from '../kinds/saved-game.ts'
import type { Games } from './games.ts'
import type { Records } from './records.ts'
import type { SeenDeals } from './seen-deals.ts'

/** `ending` is the game at its end, if no move could change that any more. */
interface SoFar extends Omit<SavedGame, 'game'> {
  readonly ending: Game | null
}

const playedSoFar = new WeakMap<Game, SoFar>()

function soFar(game: Game): SoFar {
  const known = playedSoFar.get(game)
  if (known) return known
  const { undone: _undone, ...ended } = game
  const session = Session.resume(game.replay)
  const { score } = session.state
  // A duel that was left in the middle of a chain has that chain's points already.
  const duel = session.state.duel && foreseenState(session).duel
  const replay = playedOut(session) ?? (game.versus?.gaveUp === undefined ? null : game.replay)
  const standing = {
    score,
    ...(duel && { scores: duel.scores }),
    ending: replay && { ...ended, replay },
  }
  playedSoFar.set(game, standing)
  return standing
}

/** A duel that is handed in early is no draw: its last swap decides it, or else it is given up. */
function asEnded(game: Game, by: string): Game {
  const { versus } = game
  if (!versus) return game
  const { gaveUp = sideOf(game, by), ...seats } = versus
  const replay = playedOut(Session.resume(game.replay))
  return replay ? { ...game, replay, versus: seats } : { ...game, versus: { ...seats, gaveUp } }
}

const carriedMoves = ({ replay }: Game): number => replay.deal.carried?.moves ?? 0

/** A stretch of a game without end has an id of its own, since the game's id goes on. */
function asStretch(game: OwnedGame): OwnedGame {
  const [id] = atOnce(otherIds(game, movesMade(game.replay)))
  return { ...game, id }
}

/** It may have been saved last in the middle of a chain, whose points are still its own. */
async function endOfStretch(game: OwnedGame): Promise<OwnedGame> {
  const session = await inSteps(Session.resuming(game.replay))
  session.settle()
  return asStretch({ ...game, replay: session.replay() })
}

/** Whether `next` is the stretch that begins where `game` ends. */
function isFollowedBy(game: Game, next: Game): boolean {
  const begins = carriedMoves(next)
  return (
    stemOf(next) === stemOf(game) &&
    begins > carriedMoves(game) &&
    begins === movesMade(game.replay)
  )
}

/** The unfinished games, any number for each player. Saving plays nothing through: it happens twice a second. */
export class SavedGames {
  readonly #records: Records
  readonly #games: Games
  readonly #seen: SeenDeals
  #sent: OwnedGame | null = null
  /** Until a stretch that has ended is in a file of its own, the save that holds it is not replaced. */
  #settingAside: Promise<unknown> | null = null

  constructor(records: Records, games: Games, seen: SeenDeals) {
    this.#records = records
    this.#games = games
    this.#seen = seen
  }

  /** The one that was played last comes first. */
  async of(player: string): Promise<SavedGame[]> {
    const records = this.#records
    return (await this.tidy())
      .filter((save) => !records.isHidden(records.saves, save) && records.isOf(player, save))
      .sort((a, b) => earlierFirst(b, a))
      .map((save) => {
        const { ending: _ending, ...standing } = soFar(save)
        return { game: records.asToday(save), ...standing }
      })
  }

  /** Drops the saves that a finished game or another save has gone on from, and gives the rest. */
  async tidy(): Promise<OwnedGame[]> {
    const { saves, games, disk } = this.#records
    await Promise.all([saves.refresh(), this.#games.idle()])
    const all = saves.all()
    if (all.length > 0) await games.list()
    const left: OwnedGame[] = []
    for (const save of all) {
      const { ending } = soFar(save)
      // As after a kill while the last tiles fell. The window may be about to do it itself, so the
      // terminal sees only to a duel, which would otherwise wait there to be played on.
      if (ending && (!disk.terminal || save.versus) && !this.#heirOf(save))
        await this.#games.finish(ending)
      if (all.some((next) => isFollowedBy(save, next)) && !this.#heirOf(save))
        await this.#games.finish(await endOfStretch(save))
      const heir = this.#heirOf(save)
      if (heir === 'stored' && saves.get(save.id) === save) await saves.erase([save.id])
      if (!heir) left.push(save)
    }
    return left
  }

  /**
   * When a game without end has begun a new stretch, the last one enters the history. That comes
   * last, since a finished game is the heir of its save: a kill before the new stretch was saved
   * would end the game. Meanwhile it waits as a save of its own, for `tidy` to find after a kill.
   */
  async save(game: Game): Promise<void> {
    const { saves } = this.#records
    const before = this.#stretchBefore(game)
    const aside = before && asStretch(before)
    if (aside)
      this.#settingAside = saves
        .replace(aside)
        .then(({ stored }) => stored)
        .finally(() => (this.#settingAside = null))
    await this.#save({ ...asOwned(game), order: saves.nextOrder() })
    // Beginning a duel showed its deal only to the one who was playing.
    for (const other of ownersOf(asOwned(game)).slice(1))
      await this.#seen.meet(this.#records.playerOf(other), game.replay.deal)
    if (aside && (await this.#games.finish(await endOfStretch(aside))).stored)
      await this.discard(aside.id)
  }

  /** Waits until every save that was sent has reached its collection. */
  async idle(): Promise<void> {
    await this.#settingAside
  }

  /** Gives `false`, and saves nothing, unless the change follows from the game that was last sent. */
  async saveChange(id: string, change: GameChange): Promise<boolean> {
    const game = this.#sent?.id === id ? withChanges(this.#sent, [change]) : null
    if (game) await this.#save(asOwned(game))
    else this.#sent = null
    return game !== null
  }

  async discard(id: string): Promise<void> {
    await this.#records.saves.erase([id])
  }

  /** A duel that was played is a rating's, or another person's too. */
  async discardUnlessAtStake(id: string): Promise<void> {
    const save = this.#sent?.id === id ? this.#sent : this.#records.saves.get(id)
    if (!save?.versus || !wasPlayed(save)) await this.discard(id)
  }

  /** Its save stays on the disk until the finished game has joined it there. */
  async finish(sent: Game, by: string): Promise<Finished> {
    const { saves } = this.#records
    const game = asEnded(sent, by)
    if (this.#stretchBefore(game)) await this.save(game)
    const finished = await this.#games.finish(game)
    await saves.flush()
    const save = saves.get(game.id)
    // A move may have been taken back since the last save, which the ending then does not go on from.
    // And only the save can then tell the next run that a duel was given up.
    if (save && (save === this.#sent || game.versus) && !finished.stored) await this.save(game)
    else if (save && finished.stored && (save === this.#sent || continues(game, save)))
      await this.discard(game.id)
    return finished
  }

  async #save(game: OwnedGame): Promise<void> {
    this.#sent = game
    if (this.#settingAside) await this.#settingAside
    await (
      await this.#records.saves.replace(game)
    ).stored
  }

  /** The game as it was last saved, if it has begun a new stretch since. */
  #stretchBefore(game: Game): OwnedGame | null {
    const before = this.#sent?.id === game.id ? this.#sent : this.#records.saves.get(game.id)
    return before && carriedMoves(game) > carriedMoves(before) ? before : null
  }

  /** Whether a record has every move of this save, or ends its duel, and is on the disk yet. */
  #heirOf(save: OwnedGame): 'stored' | 'held' | null {
    const { games, saves } = this.#records
    const isHeir = (other: OwnedGame): boolean =>
      stemOf(other) === stemOf(save) &&
      supersedes(other, save) &&
      !(supersedes(save, other) && save.id <= other.id)
    const ending = atOnce(games.finding(stemOf(save))).find((id) => {
      const game = stemOf({ id }) === stemOf(save) && atOnce(games.loading(id))
      return game && (save.versus !== undefined || continues(game, save))
    })
    const further = saves.all().find(isHeir)
    if (!ending && !further) return null
    return (ending && games.isStored(ending)) || (further && saves.isStored(further.id))
      ? 'stored'
      : 'held'
  }
}
