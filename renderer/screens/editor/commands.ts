// What the editor's buttons do with the whole level.
import { signal } from '@preact/signals'
import type { Hardness } from 'gemfall-core/internal/engine'
import type { LevelDraft } from 'gemfall-core/internal/formats'
import { editable, renamed, withAmount, withStarMarks } from 'gemfall-core/internal/workshop'
import { whileBusy } from '../../input/busy.ts'
import { randomSeed } from '../../play/random-seed.ts'
import { tryOutLevel } from '../../play/start-level.ts'
import { askForName } from '../../players/name-dialog.tsx'
import { sendLevel } from '../../share/sending-levels.tsx'
import { t } from '../../text/text.ts'
import { surprise } from '../../workshop/ways.tsx'
import type { Bench } from './bench.ts'
import { measure, showMeasured } from './measure.tsx'
import { soundLevel } from './mistakes.tsx'

/** By all that the bots went by, so that a word is only ever shown beside the level that earned it. */
const verdicts = signal<ReadonlyMap<string, Hardness>>(new Map())

const taskOf = ({ level, moves, colours, goals }: LevelDraft): string =>
  JSON.stringify([level.rows, moves, colours, goals])

function noteVerdict(draft: LevelDraft, hardness: Hardness): void {
  verdicts.value = new Map(verdicts.peek()).set(taskOf(draft), hardness)
}

export function verdictOn(draft: LevelDraft): Hardness | undefined {
  return verdicts.value.get(taskOf(draft))
}

export async function play(bench: Bench): Promise<void> {
  const level = soundLevel(bench)
  if (level) await tryOutLevel(level)
}

export async function send(bench: Bench): Promise<void> {
  const level = soundLevel(bench)
  if (level) await sendLevel(level)
}

export async function measureLevel(bench: Bench): Promise<void> {
  const [measuredDraft, level] = [bench.draft.peek(), soundLevel(bench)]
  const measured = level && (await measure(level))
  if (!measured) return
  noteVerdict(measuredDraft, measured.hardness)
  const fit = await showMeasured(level, measured)
  if (!fit) return
  const draft = withStarMarks(withAmount(measuredDraft, 'moves', fit.moves), fit.stars)
  noteVerdict(draft, fit.hardness)
  bench.change(draft)
}

export async function surpriseMe(bench: Bench): Promise<void> {
  const made = await whileBusy(() => surprise(randomSeed(), t().editor.surpriseHelp))
  if (!made) return
  const { name } = bench.draft.peek().level
  bench.change(renamed(editable(made), name === bench.typedName ? name : made.level.name))
}

export async function rename(bench: Bench): Promise<void> {
  const { workshop, levels } = t()
  const first = levels.name(bench.draft.peek().level)
  const name = await askForName({ title: workshop.rename, help: () => '', first })
  if (name === null) return
  bench.typedName = name
  bench.change(renamed(bench.draft.peek(), name))
}
