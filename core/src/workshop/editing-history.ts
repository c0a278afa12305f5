import type { LevelDraft } from '../formats/level-file/index.ts'
import { aimOf } from '../rules/goals.ts'

/** Changes in a row that have the same run, such as the cells of one stroke, are undone as one. */
export type Run = string | object

export interface Edits {
  /** The earliest first. */
  readonly past: readonly LevelDraft[]
  readonly present: LevelDraft
  /** The next to be redone first. */
  readonly future: readonly LevelDraft[]
  /** That of the last change, if it may go on. */
  readonly run?: Run | undefined
}

export function sameDraft(a: LevelDraft, b: LevelDraft): boolean {
  const text = ({ level: { name, rows, stars }, moves, colours, goals }: LevelDraft): string => {
    const aims = goals.map((goal) => [goal.kind, aimOf(goal), goal.count])
    return JSON.stringify([name, rows, stars, moves, colours, aims])
  }
  return text(a) === text(b)
}

export function noEdits(present: LevelDraft): Edits {
  return { past: [], present, future: [] }
}

const goesOn = (edits: Edits, run: Run | undefined): boolean => !!run && edits.run === run

/** The level as it was when this run began. */
export function beforeRun(edits: Edits, run: Run | undefined): LevelDraft {
  return (goesOn(edits, run) && edits.past.at(-1)) || edits.present
}

/** A change that changes nothing is no step, and nor is a run that ends where it began. */
export function edited(edits: Edits, present: LevelDraft, run?: Run): Edits {
  if (sameDraft(edits.present, present)) return edits
  const before = beforeRun(edits, run)
  const earlier = goesOn(edits, run) ? edits.past.slice(0, -1) : edits.past
  return sameDraft(before, present)
    ? { past: earlier, present, future: [] }
    : { past: [...earlier, before], present, future: [], run }
}

export function undone(edits: Edits): Edits {
  const { past, present, future } = edits
  const before = past.at(-1)
  return before ? { past: past.slice(0, -1), present: before, future: [present, ...future] } : edits
}

export function redone(edits: Edits): Edits {
  const [next, ...future] = edits.future
  return next ? { past: [...edits.past, edits.present], present: next, future } : edits
}
