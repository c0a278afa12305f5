import { randomUUID } from 'node:crypto'
import pLimit from 'p-limit'
import {
  MAX_NAME_LENGTH,
  type Owned,
  type Seated,
  characters,
  earlierFirst,
  nameKey,
  ownersOf,
  seatsOf,
} from 'gemfall-core/internal/game'
import type { Household } from '../../shared/contract.ts'
import { type Player, freeFace } from '../../shared/player.ts'
import type { Settings } from '../../shared/settings.ts'
import { COMPUTER, type Choices, choices, valuesOf } from '../kinds/choices.ts'
import { playerIdFor } from '../kinds/schemas.ts'
import type { Collection } from '../records/collection.ts'
import type { Records } from './records.ts'
import { type Values, byWhom, changedFrom, toSettings, toValues } from './settings.ts'

type Write = (collection: Collection<Choices>, id: string, values: Values) => Promise<void>

/** Who plays here, who is playing in this program, and their settings. */
export class Players {
  readonly #records: Records
  readonly #inTurn = pLimit(1)
  /** Another program or machine may choose another player, but that changes nothing here. */
  #chosen: string | undefined

  constructor(records: Records) {
    this.#records = records
  }

  /** The one chosen here; else whoever last played in the window; else the only one. */
  get current(): Player | null {
    const { roster } = this.#records
    const people = [this.#chosen, this.#computer.player].map((id) => roster.of(id))
    const only = roster.players.length === 1 ? roster.players[0] : undefined
    const player = people.find((person) => person && !person.isRemoved)?.player ?? only ?? null
    if (player && people[0]?.player !== player) this.#chosen = player.id
    return player
  }

  /** Before anyone has given a name, that of the player who gives none. */
  get currentId(): string {
    return this.current?.id ?? playerIdFor('')
  }

  get settings(): Settings {
    const { computer, player: nobodys } = byWhom(this.#computer)
    const own = this.#records.roster.of(this.current?.id)?.values
    return toSettings({ ...computer, ...(own ? byWhom(own).player : nobodys) })
  }

  get household(): Household {
    return { players: this.#records.roster.players, player: this.current, settings: this.settings }
  }

  get #computer(): Values {
    return valuesOf(this.#records.settings.get(COMPUTER))
  }

  changeSettings(change: Partial<Settings>): Promise<void> {
    const { players, settings } = this.#records
    return this.#changing(async (write) => {
      const { computer, player } = byWhom(changedFrom(toValues(this.settings), toValues(change)))
      const { current } = this
      if (current) await write(players, current.id, player)
      await write(settings, COMPUTER, { ...computer, ...(current ? this.#asLast() : player) })
    })
  }

  async noteTold(id: string, achievements: readonly string[]): Promise<void> {
    const { told } = toSettings(this.#records.roster.of(id)?.values ?? {})
    if (told) await this.change(id, { told: achievements })
  }

  choose(id: string): Promise<void> {
    return this.#changing((write) => this.#choose(id, write))
  }

  playAs(name: string): Promise<void> {
    return this.#changing(async (write) => this.#choose(await this.#named(name, write), write))
  }

  /** The player of this name, who is added if there is none. */
  async add(name: string): Promise<Player> {
    await this.#changing(async (write) => {
      // They may be playing only because they were the only one.
      const { current } = this
      await this.#named(name, write)
      if (current) await this.#choose(current.id, write)
    })
    const player = this.#records.roster.named(name)
    if (!player) throw new Error(`there is no player "${name}"`)
    return player
  }

  change(id: string, change: Values): Promise<void> {
    const { roster, players } = this.#records
    return this.#changing(async (write) => {
      const { ids = [], values = {} } = roster.of(id) ?? {}
      for (const each of ids) await write(players, each, changedFrom(values, change))
    })
  }

  merge(id: string, into: string | null): Promise<void> {
    const { roster, players } = this.#records
    if (into === null) return this.#changing((write) => write(players, id, { mergedInto: null }))
    const isOther = roster.of(into) && roster.of(into) !== roster.of(id)
    return isOther ? this.change(id, { mergedInto: into }) : Promise.resolve()
  }

  /** One whose name was taken while they were removed comes back under another, and so stays apart. */
  async makeRoomFor(ids: readonly string[]): Promise<void> {
    const { roster } = this.#records
    for (const id of ids) {
      const own = roster.of(id)?.player.name ?? ''
      const stem = characters(own)
        .slice(0, MAX_NAME_LENGTH - 4)
        .join('')
      let name = own
      for (let count = 2; roster.named(name); count++) name = `${stem} ${count}`.trim()
      await this.change(id, { name })
    }
  }

  /** `came` holds nothing but its order, which is the player's place in the list. */
  newcomer(name: string): Values {
    const face = freeFace(this.#records.roster.players.map((player) => player.face))
    return { name: nameKey(name) === '' ? '' : name, face, came: true }
  }

  /**
   * Makes a player of each owner who is none, as after an upgrade or a game from another machine.
   * A duel that one player has brings in no other: that may be someone who was erased.
   */
  async adopt(): Promise<void> {
    const { games, saves, puzzles, players } = this.#records
    const unknown = [games.all(), saves.all(), puzzles.all()].flatMap((all): (Owned & Seated)[] =>
      all.filter((record) => !ownersOf(record).some((owner) => players.get(owner))),
    )
    const names = new Map<string, string>()
    for (const seat of unknown.sort(earlierFirst).flatMap(seatsOf))
      if ('owner' in seat && seat.owner) names.set(seat.owner, seat.name)
    // With the lowest order, so that the player's own record wins if it turns up.
    for (const [id, name] of names) await players.keep(choices(id, 0, this.newcomer(name)))
  }

  async #named(name: string, write: Write): Promise<string> {
    const { roster, players } = this.#records
    const known = roster.named(name)
    if (known) return known.id
    // The name's own id may be that of someone who has since been renamed, merged, removed or erased.
    const seated = await this.#opponents()
    // Everyone begins in the window with no name, and two machines' players must not become one.
    const stem = playerIdFor(name === '' && !this.#records.disk.terminal ? randomUUID() : name)
    let id = stem
    for (let count = 2; players.get(id) ?? seated.has(id); count++) id = `${stem}-${count}`
    // What was set while there was nobody is the first player's.
    const earlier = roster.players.length === 0 && byWhom(this.#computer).player
    await write(players, id, { ...earlier, ...this.newcomer(name) })
    return id
  }

  /** All who have sat in a duel with one of the players. */
  async #opponents(): Promise<Set<string>> {
    const { games, saves, players } = this.#records
    if (players.all().length > 0) await Promise.all([games.refresh(), saves.refresh()])
    const owners = [...games.all(), ...saves.all()].map(ownersOf)
    return new Set(owners.filter((both) => both.some((owner) => players.get(owner))).flat())
  }

  async #choose(id: string, write: Write): Promise<void> {
    this.#chosen = id
    await write(this.#records.settings, COMPUTER, this.#asLast())
  }

  /** The terminal's choice of player lasts only as long as it runs. */
  #asLast(): Values {
    const player = this.current?.id
    return this.#records.disk.terminal || !player ? {} : changedFrom(this.#computer, { player })
  }

  /** The next change need wait only until this one is known, and the caller until it is written. */
  async #changing(work: (write: Write) => Promise<void>): Promise<void> {
    const writes: Promise<boolean>[] = []
    const write: Write = async (collection, id, values) => {
      if (Object.keys(values).length === 0) return
      writes.push((await collection.keep(choices(id, collection.nextOrder(), values))).stored)
    }
    await this.#inTurn(() => this.#records.refreshView().then(() => work(write)))
    await Promise.all(writes)
  }
}
