import { type Owned, type Person, type Versus, ownersOf } from 'gemfall-core/internal/game'
import type { Disk } from '../files/disk.ts'
import { ANALYSES } from '../kinds/analysis.ts'
import { type Choices, PLAYERS, SETTINGS_KIND } from '../kinds/choices.ts'
import { DELETIONS, type DeletionRecord } from '../kinds/deletion.ts'
import { GAMES } from '../kinds/finished-game.ts'
import { LEVELS } from '../kinds/level.ts'
import { PUZZLES } from '../kinds/puzzle-entry.ts'
import { SAVES } from '../kinds/saved-game.ts'
import { SEEN } from '../kinds/seen-deal.ts'
import { Collection } from '../records/collection.ts'
import { Roster } from './roster.ts'

export type AnyCollection = Collection<Owned>
type Named = Owned & { readonly name: string; readonly versus?: Versus }

interface View {
  readonly version: number
  readonly roster: Roster
  readonly deletions: readonly DeletionRecord[]
  readonly hidden: ReadonlyMap<string, ReadonlySet<string>>
  readonly key: string
}

/** Every collection of the data folder, seen through its players and its deletions. */
export class Records {
  readonly disk: Disk
  readonly deletions
  readonly settings
  readonly players
  readonly games
  readonly analyses
  readonly saves
  readonly seen
  readonly puzzles
  readonly levels
  /** A backup, a restore and Erase walk this. Deletions lead, and a kind follows the one that it is about. */
  readonly all: readonly AnyCollection[]
  #view: View | undefined

  /** The window has `settings` open before all the rest is loaded. */
  constructor(disk: Disk, settings: Collection<Choices> = new Collection(disk, SETTINGS_KIND)) {
    this.disk = disk
    this.all = [
      (this.deletions = new Collection(disk, DELETIONS)),
      (this.settings = settings),
      (this.players = new Collection(disk, PLAYERS)),
      (this.seen = new Collection(disk, SEEN)),
      (this.saves = new Collection(disk, SAVES)),
      (this.puzzles = new Collection(disk, PUZZLES)),
      (this.levels = new Collection(disk, LEVELS)),
      (this.games = new Collection(disk, GAMES)),
      (this.analyses = new Collection(disk, ANALYSES)),
    ]
  }

  get roster(): Roster {
    return this.#viewed().roster
  }

  /** Those that have not been put back. */
  get standingDeletions(): readonly DeletionRecord[] {
    return this.#viewed().deletions
  }

  /** It changes if `shown` would give something else for the same records. */
  get viewKey(): string {
    return this.#viewed().key
  }

  /** The id of the player whom this owner now is. */
  playerOf(owner: string): string {
    return this.roster.of(owner)?.player.id ?? owner
  }

  /** Whether this player is its owner today, or the other person in a duel. */
  isOf(player: string, record: Owned): boolean {
    return ownersOf(record).some((owner) => this.playerOf(owner) === player)
  }

  /** Those whose record it is, less any who were removed or erased. */
  keepersOf(record: Owned): string[] {
    const people = ownersOf(record).map((owner) => this.roster.of(owner))
    return people.flatMap((person) => (person && !person.isRemoved ? person.player.id : []))
  }

  /** A duel of two people goes only with the last of them. */
  isHidden({ kind }: AnyCollection, record: Owned): boolean {
    const { hidden, roster } = this.#viewed()
    if (hidden.get(kind.name)?.has(record.id)) return true
    const hasLostOne = ownersOf(record).some((owner) => roster.of(owner)?.isRemoved)
    return hasLostOne && this.keepersOf(record).length === 0
  }

  /** Under its players' ids and names of today. */
  asToday<R extends Named>(record: R): R {
    const own = this.#today(record)
    const { versus } = record
    if (!versus || 'bot' in versus.against) return own
    const against = this.#today(versus.against)
    // Two who have been merged keep the names that tell the sides apart.
    const isOne = against.owner === own.owner
    const name = isOne ? record.name : own.name
    const seat = isOne ? { ...against, name: versus.against.name } : against
    return { ...own, name, versus: { ...versus, against: seat } }
  }

  /** All that is not deleted, as of the collection's last `refresh`. */
  shown<T extends Owned, S extends Named>(collection: Collection<T, S>): S[] {
    const kept = collection.all().filter((record) => !this.isHidden(collection, record))
    return kept.map((record) => this.asToday(record))
  }

  /** The few small records that every answer depends on. */
  async refreshView(): Promise<void> {
    await Promise.all([this.deletions, this.settings, this.players].map((each) => each.refresh()))
  }

  async refreshAll(thorough = false): Promise<void> {
    for (const collection of this.all) await collection.refresh(thorough)
  }

  #today<P extends Person>(person: P): P {
    const player = this.roster.of(person.owner)?.player
    const isSame = !player || (player.id === person.owner && player.name === person.name)
    return isSame ? person : { ...person, owner: player.id, name: player.name }
  }

  #viewed(): View {
    const version = this.players.version + this.deletions.version
    if (this.#view?.version === version) return this.#view
    const deletions = this.deletions.all().filter(({ isPutBack }) => !isPutBack)
    const idsOf = (name: string) => new Set(deletions.flatMap(({ hides }) => hides[name] ?? []))
    const hidden = new Map(this.all.map(({ kind: { name } }) => [name, idsOf(name)]))
    const roster = new Roster(this.players.all(), idsOf(PLAYERS.name))
    const sizes = [...hidden.values()].map(({ size }) => size)
    const key = JSON.stringify([roster.key, deletions.map(({ id }) => id).sort(), sizes])
    return (this.#view = { version, roster, deletions, hidden, key })
  }
}
