import { BANK } from 'gemfall-core/internal/bank'
import {
  type FoundPuzzle,
  THEMES,
  type Theme,
  describePuzzleProblem,
  findPuzzleCode,
} from 'gemfall-core/internal/puzzles'
import { type Arguments, type Flag, type Flags, dataFolder, nameFlag } from '../arguments.ts'
import { InputError, UsageError } from '../failure.ts'
import { withStorage } from '../open-storage.ts'
import { stopSignal } from '../stop-signal.ts'
import { Keyboard } from '../terminal/keyboard.ts'
import { PuzzleSitting } from '../terminal/puzzle-sitting.ts'

const DEAL_FLAGS: readonly Flag[] = [
  'mode',
  'seed',
  'size',
  'colours',
  'seconds',
  'untimed',
  'moves',
  'level',
  'blank',
  'board',
  'against',
  'head-start',
]
const MAX_QUOTED = 80

function themeFlag(flags: Flags): Theme[] | undefined {
  const themes = flags
    .get('theme')
    ?.split(',')
    .map((text) => {
      const theme = THEMES.find((each) => each === text.trim().toLowerCase())
      if (theme) return theme
      throw new UsageError(`--theme must be one of ${THEMES.join(', ')}; not "${text}"`)
    })
  return themes && [...new Set(themes)]
}

export function givenPuzzle(text: string): FoundPuzzle {
  const found = findPuzzleCode(text, BANK)
  if (found.ok) return found.value
  const source = text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text
  throw new InputError(source, describePuzzleProblem(found.error))
}

/** `gemfall play --puzzle` */
export async function run({ flags, operands }: Arguments, onStart?: () => void): Promise<void> {
  const stray = DEAL_FLAGS.find((flag) => flags.has(flag))
  if (stray) throw new UsageError(`--${stray} cannot change a puzzle`)
  const text = [flags.get('puzzle') ?? '', ...operands].join(' ').trim()
  const daily = flags.has('daily')
  if (text && daily) throw new UsageError('choose either --daily or an id or code')
  const themes = themeFlag(flags)
  const given = text ? givenPuzzle(text) : undefined
  const folder = dataFolder(flags)
  onStart?.()
  const keyboard = new Keyboard(stopSignal())
  await withStorage(folder, async (storage) => {
    try {
      const player = await storage.playAs(
        nameFlag(flags) ?? (await storage.household()).player?.name ?? '',
      )
      await new PuzzleSitting({ keyboard, storage, folder, player, themes }).run(
        daily ? 'daily' : given,
      )
    } finally {
      keyboard.close()
    }
  })
}
