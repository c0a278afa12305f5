// What the first two releases stored, in a folder or a backup, as today's records.

import { type Fields, NameSchema } from 'gemfall-core/internal/formats'
import { nameKey } from 'gemfall-core/internal/game'
import { DEFAULT_SETTINGS } from '../../shared/settings.ts'
import { isFields, parseOrNull } from '../files/json.ts'
import { inSteps } from '../files/slices.ts'
import type { Players } from '../household/players.ts'
import type { Records } from '../household/records.ts'
import { type Values, byWhom, changedFrom, toSettings, toValues } from '../household/settings.ts'
import { COMPUTER, choices } from '../kinds/choices.ts'
import { playerIdFor } from '../kinds/schemas.ts'
import { markFor, seenBy } from '../kinds/seen-deal.ts'
import type { Entry, Importer } from './importer.ts'

/** Version 1 of the analyses knew only the first engine. */
export function oldAnalysis(id: unknown, analysis: Fields): Entry {
  const isJudged = 'accuracy' in analysis || 'par' in analysis
  return findings(id, { found: { ...(isJudged && { engine: 1 }), ...analysis } })
}

function findings(id: unknown, fields: Fields): Entry {
  return { kind: 'analyses', record: { formatVersion: 1, id, owner: '', order: 0, ...fields } }
}

export function oldPuzzleEntry(entry: Fields, deleted?: string): Entry {
  const { kind, id, misses = null, formatVersion } = entry
  if (kind === 'misses') return findings(id, { formatVersion, found: {}, misses })
  return { kind: 'puzzles', record: entry, deleted }
}

/** They were one for all names, but for the achievements told and the journey's end. */
function ownValues({ told, taught, ...settings }: Fields, name: string): Values {
  const own = (list: unknown): string[] =>
    (Array.isArray(list) ? list : []).flatMap((item) => {
      const [, topic, whose] = /^(\S+)(?: (.*))?$/s.exec(String(item)) ?? []
      return topic && (whose === undefined || nameKey(whose) === nameKey(name)) ? topic : []
    })
  const lists = { taught: own(taught), told: told ? own(told) : null }
  const checked = toValues(toSettings({ ...toValues(settings), ...lists }))
  return changedFrom(toValues(DEFAULT_SETTINGS), checked)
}

/** One folder's or one backup's settings and seen deals, which belonged to no player. */
export class UnownedData {
  settings: Fields | null = null
  readonly marks: string[] = []
  readonly #records: Records
  readonly #players: Players
  readonly #importer: Importer

  constructor(records: Records, players: Players, importer: Importer) {
    this.#records = records
    this.#players = players
    this.#importer = importer
  }

  /** The computer's, and those of the name that played last: all that the menu needs. */
  async takeSettings(settings: Fields): Promise<void> {
    this.settings = settings
    const name = parseOrNull(NameSchema, settings.name)
    const { computer, player } = byWhom(ownValues(settings, name ?? ''))
    const last = name === null ? player : { player: playerIdFor(name) }
    await this.#importer.add(this.#records.settings, choices(COMPUTER, 0, { ...computer, ...last }))
    if (name !== null) await this.#inherit(playerIdFor(name), name)
  }

  /** Once every record is in: each name becomes a player, with the settings and the deals that it saw. */
  async shareOut(): Promise<void> {
    const { games, saves, puzzles, seen } = this.#records
    const isOld = ({ order }: { readonly order: number }): boolean => order < 0
    const oldGames = games.all().filter(isOld)
    const records = [...oldGames, ...saves.all().filter(isOld), ...puzzles.all().filter(isOld)]
    const last = parseOrNull(NameSchema, this.settings?.name)
    const names = new Map(
      records.sort((a, b) => a.order - b.order).map(({ owner, name }) => [owner, name]),
    )
    if (last !== null) names.set(playerIdFor(last), last)
    for (const [id, name] of names) await this.#inherit(id, name)
    if (this.marks.length === 0) return

    const played = new Map<string, Set<string>>()
    const note = (mark: string, owner: string): void =>
      void played.set(mark, (played.get(mark) ?? new Set()).add(owner))
    for (const { replay, owner } of saves.all()) note(markFor(replay.deal), owner)
    for (const { id, code, owner } of oldGames) {
      const deal = code ? null : (await inSteps(games.loading(id)))?.replay.deal
      note(deal ? markFor(deal) : (code ?? ''), owner)
    }
    for (const id of names.size > 0 ? names.keys() : [playerIdFor('')]) {
      const marks = this.marks.filter((mark) => played.get(mark)?.has(id) ?? true)
      if (marks.length > 0) await this.#importer.add(seen, seenBy(id, marks.sort()))
    }
  }

  async #inherit(id: string, name: string): Promise<void> {
    const { player } = byWhom(this.settings ? ownValues(this.settings, name) : {})
    const record = choices(id, 0, { ...player, ...this.#players.newcomer(name) })
    await this.#importer.add(this.#records.players, record)
  }
}

/** Changes that waited beside a locked file, on top of what it now says. */
export function withWaiting(
  settings: Fields | null,
  { base, settings: waiting }: Fields,
): Fields | null {
  if (!isFields(base) || !isFields(waiting)) return settings
  const stored = settings ?? base
  const options = [base, waiting, stored].map((each) =>
    isFields(each.options) ? each.options : {},
  )
  const [was = {}, is = {}, theirs = {}] = options
  return {
    ...stored,
    ...changedFrom(base, waiting),
    options: { ...theirs, ...changedFrom(was, is) },
  }
}
