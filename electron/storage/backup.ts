import * as v from 'valibot'
import { type Result, fail, ok } from 'gemfall-core/internal/base'
import {
  GameIdSchema,
  GameSchema,
  WholeSchema,
  replayFromJson,
} from 'gemfall-core/internal/formats'
import { MAX_REPLAY_BYTES, checkReplay } from 'gemfall-core/internal/game'
import type { Restored, Trouble } from '../shared/contract.ts'
import type { AppStorage } from './app-storage.ts'
import { FORMAT_VERSION, parseJson, parseOrNull, versionOf } from './json.ts'
import { AnalysisSchema } from './schemas.ts'
import { mergeSettings, readSettings } from './settings-file.ts'
import { inSlices } from './slices.ts'

// A backup is one line of JSON for each thing kept, so that a damaged line costs only itself.

const FORMAT = 'gemfall-backup'
export const MAX_BACKUP_BYTES = 256 * 2 ** 20
/** Past this many bad lines it is no backup, and reading on would only take time. */
const MAX_DAMAGED = 100_000

const FormatSchema = v.object({ format: v.literal(FORMAT) })
const HeaderSchema = v.object({ entries: WholeSchema })
const EntrySchema = v.variant('kind', [
  v.object({ kind: v.literal('settings'), settings: v.unknown() }),
  v.object({ kind: v.literal('saved'), game: GameSchema }),
  v.object({
    kind: v.literal('game'),
    replay: v.looseObject({ id: GameIdSchema }),
    analysis: v.fallback(AnalysisSchema, {}),
  }),
])

type Entry = v.InferOutput<typeof EntrySchema>
type Fate = 'added' | 'known' | 'damaged' | 'merged'

export function isBackup(text: string): boolean {
  return text.slice(0, 100).includes(`"${FORMAT}"`)
}

export async function writeBackup(storage: AppStorage): Promise<{ text: string; games: number }> {
  const games: string[] = []
  await inSlices(await storage.scores.newestFirst(), ({ id, accuracy, par }) => {
    const text = storage.history.files.text(id)
    const replay = text.ok ? parseJson(text.value) : undefined
    if (replay) games.push(JSON.stringify({ kind: 'game', replay, analysis: { accuracy, par } }))
  })
  const others = [
    { kind: 'settings', settings: storage.settings },
    ...storage.saves.all().map(({ game }) => ({ kind: 'saved', game })),
  ]
  const entries = others.length + games.length
  const header = { format: FORMAT, formatVersion: FORMAT_VERSION, entries }
  const lines = [header, ...others].map((value) => JSON.stringify(value)).concat(games)
  return { text: `${lines.join('\n')}\n`, games: games.length }
}

async function restoreGame(
  { history, scores }: AppStorage,
  { replay, analysis }: Extract<Entry, { kind: 'game' }>,
): Promise<Fate> {
  const { id } = replay
  const known = history.files.has(id)
  if (!known) {
    const read = replayFromJson(replay)
    const playedAt = read.ok ? read.value.game.playedAt : undefined
    if (!read.ok || !playedAt) return 'damaged'
    await history.add({ ...read.value, game: { ...read.value.game, id, playedAt } })
  }
  await scores.keepAnalysis(id, { ...analysis, ...(await scores.analysisOf(id)) })
  return known ? 'known' : 'added'
}

async function restoreEntry(storage: AppStorage, entry: Entry): Promise<Fate> {
  if (entry.kind === 'game') return restoreGame(storage, entry)
  if (entry.kind === 'settings') {
    const settings = readSettings(entry.settings)
    if (!settings) return 'damaged'
    await storage.changeSettings(mergeSettings(storage.settings, settings.value))
  } else {
    const { replay } = entry.game
    if (!checkReplay(replay).ok) return 'damaged'
    if (!storage.saves.get(replay.deal.mode)) await storage.saves.save(entry.game)
  }
  return 'merged'
}

function* linesOf(text: string): Generator<string, undefined> {
  for (const [line] of text.matchAll(/\S[^\n]*/g)) yield line
}

function parseLine(line: string): unknown {
  return line.length > MAX_REPLAY_BYTES ? undefined : parseJson(line)
}

/** Adds what is missing and replaces nothing, so that doing it twice changes nothing. */
export async function restoreBackup(
  storage: AppStorage,
  text: string,
): Promise<Result<Restored, Trouble>> {
  const lines = linesOf(text)
  const json = parseLine(lines.next().value ?? '')
  const refuse = (cause: 'not-a-backup' | 'cut-short' | 'newer-version'): Result<never, Trouble> =>
    fail({ kind: 'backup', cause })
  if (!isBackup(text) && !v.is(FormatSchema, json)) return refuse('not-a-backup')
  if (versionOf(json) === 'newer') return refuse('newer-version')

  // This moves damaged games aside first, so that the backup can make them good.
  await storage.history.refresh()
  await storage.flush()
  const counts = { added: 0, known: 0, damaged: 0, merged: 0 }
  await inSlices(lines, async (line) => {
    const entry = parseOrNull(EntrySchema, parseLine(line))
    counts[entry ? await restoreEntry(storage, entry) : 'damaged']++
    if (counts.damaged > MAX_DAMAGED) lines.return(undefined)
  })
  await storage.scores.rebuildTables()
  await storage.flush()

  const { added, known, damaged, merged } = counts
  const good = added + known + merged
  if (good === 0) return refuse(damaged > 1 ? 'not-a-backup' : 'cut-short')
  const promised = parseOrNull(HeaderSchema, json)?.entries ?? 0
  return ok({ added, known, damaged: Math.max(damaged, promised - good) })
}
