import type { ComponentChildren, JSX } from 'preact'
import { useId, useMemo } from 'preact/hooks'
import { type PuzzleRecord, dailyPuzzle, waitingRated } from 'gemfall-core/internal/progress'
import type { RatedPuzzle } from 'gemfall-core/internal/puzzles'
import type { Misses } from '../../../electron/shared/contract.ts'
import { PuzzlePicture } from '../../board/puzzle-picture.tsx'
import {
  loadDailyTry,
  playDaily,
  openRush,
  playMiss,
  playRated,
} from '../../play/kinds/puzzle/start.ts'
import { settings } from '../../state/settings.ts'
import { describeDailyTry } from '../../text/describe-puzzle.ts'
import { t } from '../../text/text.ts'
import { Icon, type IconName } from '../../ui/icon.tsx'
import { useLoad } from '../../ui/use-load.ts'
import { useToday } from '../../ui/use-today.ts'

interface Props {
  readonly icon: IconName
  readonly title: string
  readonly help: string
  readonly action: string
  /** Without it there is nothing to play. */
  readonly onClick: (() => unknown) | undefined
  readonly children: ComponentChildren
}

function Way({ icon, title, help, action, onClick, children }: Props): JSX.Element {
  const id = useId()
  return (
    <div class="card way" role="group" aria-labelledby={id}>
      <h2 id={id}>
        <Icon name={icon} /> {title}
      </h2>
      <p class="aside">{help}</p>
      <div class="way-state">{children}</div>
      <button class="button" disabled={!onClick} onClick={onClick}>
        {action}
      </button>
    </div>
  )
}

export function DailyWay(props: {
  record: PuzzleRecord
  bank: readonly RatedPuzzle[] | undefined
}): JSX.Element {
  const { record, bank } = props
  const { puzzles } = t()
  const today = useToday()
  const puzzle = useMemo(() => bank && dailyPuzzle(bank, today), [bank, today])
  const tried = useLoad(() => loadDailyTry(record, today), [record, today])
  const { state, action } = describeDailyTry(tried, record.dailies[today]?.repeat)
  return (
    <Way
      icon="calendar"
      title={puzzles.daily}
      help={puzzles.dailyHelp}
      action={action}
      onClick={() => playDaily(today)}
    >
      <span class="preview">{puzzle && <PuzzlePicture puzzle={puzzle} />}</span>
      <span class={tried?.solved ? 'state' : 'aside'}>{state}</span>
    </Way>
  )
}

export function RushWay({ record }: { record: PuzzleRecord }): JSX.Element {
  const { puzzles, menu } = t()
  const { title, help, start } = puzzles.rush
  const [best] = record.rushes
  return (
    <Way icon="clock" title={title} help={help} action={start} onClick={() => openRush()}>
      <span class={best ? 'count' : 'aside'}>{best ? menu.best(best.solved) : menu.noBest}</span>
    </Way>
  )
}

export function DuelWay({ record }: { record: PuzzleRecord }): JSX.Element {
  const { puzzles } = t()
  const { name, line } = puzzles.themes.duel
  const tally = record.themes.duel
  const waits = waitingRated(record, {
    themes: ['duel'],
    difficulty: settings.value.puzzleDifficulty,
  })
  return (
    <Way
      icon="flag"
      title={name}
      help={line}
      action={waits ? puzzles.duel.goOn : puzzles.duel.play}
      onClick={() => playRated(['duel'])}
    >
      <span class={tally?.passed ? 'state' : 'aside'}>
        {tally ? puzzles.solvedCount(tally.passed, tally.tried) : puzzles.untried}
      </span>
    </Way>
  )
}

export function MissesWay({ misses }: { misses: Misses | undefined }): JSX.Element {
  const { title, help, play, due, none } = t().puzzles.misses
  const first = misses?.due ? misses.first[0] : undefined
  return (
    <Way
      icon="undo"
      title={title}
      help={help}
      action={play}
      onClick={first && (() => playMiss(first))}
    >
      <span class={first ? 'count' : 'aside'}>
        {misses && (misses.count > 0 ? due(misses.due) : none)}
      </span>
    </Way>
  )
}
