import { kindRules } from 'gemfall-core/internal/game'
import type { ScoreTable, Summary } from 'gemfall-core/internal/progress'
import { MODES } from 'gemfall-core/internal/rules'
import { localTime } from '../../shared/local-time.ts'
import { type Arguments, type Flags, dataFolder, refuseExtra } from '../arguments.ts'
import { asText, toCsv } from '../csv.ts'
import { modeFlag } from '../deal-flags.ts'
import { describeOptions } from '../describe-options.ts'
import { UsageError, report } from '../failure.ts'
import { awardMissing } from '../medals.ts'
import { describeUnread, withStorage } from '../open-storage.ts'
import { writeOutput } from '../output-file.ts'
import { jsonLine, plural, print, printable } from '../output.ts'
import { bold, dim } from '../terminal/style.ts'

interface Entry extends Summary {
  /** An assisted game has none. */
  readonly rank: number | null
}

const CSV_HEADER = [
  'mode',
  'name',
  'score',
  'rank',
  'assisted',
  'options',
  'code',
  'played',
  'medal',
]
/** By name too, because a shell gives `;` a meaning of its own. */
const SEPARATORS = { comma: ',', semicolon: ';', tab: '\t' }

function entriesOf({ top, assisted }: ScoreTable): Entry[] {
  return [
    ...top.map((game, index) => ({ ...game, rank: index + 1 })),
    ...assisted.map((game) => ({ ...game, rank: null })),
  ]
}

function toJson({ mode, name, score, rank, table, code, playedAt, medal = null }: Entry): object {
  return { mode, name, score, rank, assisted: rank === null, table, code, playedAt, medal }
}

function toCsvRow(entry: Entry): string[] {
  const { mode, name, score, rank, code, playedAt } = entry
  const assisted = rank === null ? 'yes' : 'no'
  return [
    mode,
    asText(name),
    `${score}`,
    `${rank ?? ''}`,
    assisted,
    describeOptions(entry),
    code ?? '',
    localTime(playedAt),
    entry.medal ?? '',
  ]
}

function toText(table: ScoreTable): string {
  const entries = entriesOf(table)
  const codeWidth = Math.max(...entries.map(({ code }) => code?.length ?? 0))
  // The name comes last: nothing then depends on how wide it is, or on which way it is written.
  const row = (
    rank: string,
    score: string,
    medal: string,
    played: string,
    code: string,
    name: string,
  ): string =>
    [
      rank.padStart(8),
      score.padStart(7),
      medal.padEnd(7),
      played.padEnd(16),
      code.padEnd(codeWidth),
      name,
    ]
      .join('  ')
      .trimEnd()
  return [
    `${bold(MODES[table.mode].title)}: ${describeOptions(table)}`,
    dim(row('Rank', 'Score', 'Medal', 'Played', 'Code', 'Name')),
    ...entries.map(({ rank, score, medal, playedAt, code, name }) =>
      row(`${rank ?? 'assisted'}`, `${score}`, medal ?? '', localTime(playedAt), code ?? '', name),
    ),
  ].join('\n')
}

function separatorFlag(flags: Flags): string {
  const text = flags.get('separator') ?? 'comma'
  const [, separator] =
    Object.entries(SEPARATORS).find((names) => names.includes(text.toLowerCase())) ?? []
  if (separator) return separator
  throw new UsageError(`--separator must be comma, semicolon or tab, not "${text}"`)
}

export async function run(args: Arguments): Promise<void> {
  const { flags } = args
  refuseExtra(args, 0)
  const json = flags.has('json')
  if (json && flags.has('csv')) throw new UsageError('choose either --csv or --json')
  if (json && flags.has('separator')) throw new UsageError('--separator is for --csv, not --json')
  const separator = separatorFlag(flags)
  const file = flags.get('output') ?? '-'
  if (file === '') throw new UsageError('--output needs a value')
  const mode = modeFlag(flags)
  if (mode && !kindRules({ mode }).table)
    throw new UsageError(`${MODES[mode].title} has no high-score table`)

  const folder = dataFolder(flags)
  const { tables, unread } = await withStorage(folder, async (storage) => {
    const read = async (): Promise<ScoreTable[]> =>
      (await storage.scoreTables()).filter((table) => !mode || table.mode === mode)
    const found = await read()
    const awarded = await awardMissing(storage, found.flatMap(entriesOf))
    return {
      tables: awarded ? await read() : found,
      unread: describeUnread(folder, storage.unread()),
    }
  })
  if (unread) {
    const result = file === '-' ? 'scores may be missing' : `${file} is not written`
    report(`${unread}, so ${result}`)
    if (file !== '-' || tables.length === 0) return
  }
  if (!(['json', 'csv', 'separator', 'output'] as const).some((flag) => flags.has(flag))) {
    const none = `No scores yet. Set one with: gemfall play${mode ? ` --mode ${mode}` : ''}`
    return print(tables.map(toText).join('\n\n') || none)
  }
  const entries = tables.flatMap(entriesOf)
  const text = json
    ? entries.map((entry) => `${jsonLine(toJson(entry))}\n`).join('')
    : toCsv([CSV_HEADER, ...entries.map(toCsvRow)], separator)
  if (file === '-') return void process.stdout.write(text)
  await writeOutput(file, text)
  print(`Wrote ${plural(entries.length, 'score')} to ${printable(file)}`)
}
