import type { ScoreTable, Summary } from 'gemfall-core/internal/progress'
import { MODES } from 'gemfall-core/internal/rules'
import { localTime } from '../../shared/local-time.ts'
import { openTerminalStorage } from '../../storage/terminal.ts'
import { type Arguments, dataFolder, refuseExtra } from '../arguments.ts'
import { asText, toCsv } from '../csv.ts'
import { describeOptions } from '../describe-options.ts'
import { UsageError } from '../failure.ts'
import { print, printJson } from '../output.ts'
import { bold, dim } from '../terminal/style.ts'

interface Entry extends Summary {
  /** An assisted game has none. */
  readonly rank: number | null
}

const CSV_HEADER = ['mode', 'name', 'score', 'rank', 'assisted', 'options', 'code', 'played']

function entriesOf({ top, assisted }: ScoreTable): Entry[] {
  return [
    ...top.map((game, index) => ({ ...game, rank: index + 1 })),
    ...assisted.map((game) => ({ ...game, rank: null })),
  ]
}

function toJson({ mode, name, score, rank, table, code, playedAt }: Entry): object {
  return { mode, name, score, rank, assisted: rank === null, table, code, playedAt }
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
  ]
}

function toText(table: ScoreTable): string {
  const entries = entriesOf(table)
  const codeWidth = Math.max(...entries.map(({ code }) => code?.length ?? 0))
  // The name comes last: nothing then depends on how wide it is, or on which way it is written.
  const row = (rank: string, score: string, played: string, code: string, name: string): string =>
    [rank.padStart(8), score.padStart(7), played.padEnd(16), code.padEnd(codeWidth), name]
      .join('  ')
      .trimEnd()
  return [
    `${bold(MODES[table.mode].title)}: ${describeOptions(table)}`,
    dim(row('Rank', 'Score', 'Played', 'Code', 'Name')),
    ...entries.map(({ rank, score, playedAt, code, name }) =>
      row(`${rank ?? 'assisted'}`, `${score}`, localTime(playedAt), code ?? '', name),
    ),
  ].join('\n')
}

export async function run(args: Arguments): Promise<void> {
  const { flags } = args
  refuseExtra(args, 0)
  if (flags.has('csv') && flags.has('json')) throw new UsageError('choose either --csv or --json')

  const tables = await openTerminalStorage(dataFolder(flags)).scoreTables()
  const entries = tables.flatMap(entriesOf)
  if (flags.has('json')) for (const entry of entries) printJson(toJson(entry))
  else if (flags.has('csv')) process.stdout.write(toCsv([CSV_HEADER, ...entries.map(toCsvRow)]))
  else print(tables.map(toText).join('\n\n') || 'No scores yet. Set one with: gemfall play')
}
