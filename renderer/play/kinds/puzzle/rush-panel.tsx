import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import {
  type PuzzleRecord,
  type Rush,
  rushPuzzle,
  rushStreaks,
} from 'gemfall-core/internal/progress'
import { freshLabel, freshRng } from './start.ts'
import { LAST_SECONDS } from '../../soundtrack.ts'
import { sound } from '../../../sound/index.ts'
import { bridge } from '../../../state/bridge.ts'
import { isGentle } from '../../../state/players.ts'
import { type Screens, route } from '../../../state/routes.ts'
import { clock } from '../../../text/formats.ts'
import { t } from '../../../text/text.ts'
import { announce } from '../../../ui/announce.tsx'
import { IconButton } from '../../../ui/buttons.tsx'
import { Dialog } from '../../../ui/dialog.tsx'
import { Figure } from '../../../ui/figure.tsx'
import { Icon } from '../../../ui/icon.tsx'
import { campAt } from './camps.ts'
import { Climb } from './climb.tsx'
import { Coach, Panel } from './parts.tsx'
import { RUSH_MISTAKES, RUSH_SECONDS, RushRun } from './rush-run.ts'
import './rush.css'

/** Back from one of its puzzles finds a Rush's result, and not a new Rush. */
const runs = new WeakMap<object, RushRun>()

export function runOfThisVisit({ bank, record }: Screens['rush']): RushRun {
  const rng = freshRng()
  const run =
    runs.get(route.peek()) ??
    new RushRun({
      label: { ...freshLabel(), order: 0, ...(isGentle.peek() && { gentle: true }) },
      choose: (earlier) => rushPuzzle(bank, record, earlier, rng),
      onChange: (rush) => void bridge.call('keepRush', rush),
    })
  runs.set(route.peek(), run)
  return run
}

function describeChase(solved: number, best: number): string {
  const { newBest, level, toBest } = t().rush
  if (best === 0) return ''
  return solved > best ? newBest : solved === best ? level : toBest(best - solved)
}

/** A past Rush has no `run`, and so no clock. */
export function Tally({ rush, run }: { rush: Rush; run: RushRun | undefined }): JSX.Element {
  const { puzzles, game, format } = t()
  const { solved, mistakes } = rush
  const left = run?.secondsLeft.value
  const told = puzzles.rush.mistakes(mistakes, RUSH_MISTAKES)
  useEffect(() => {
    if (mistakes > 0 && run && !run.ending.peek()) announce(told)
  }, [mistakes])
  return (
    <div class="puzzle-figures">
      {left !== undefined && (
        <Figure class={left <= LAST_SECONDS ? 'urgent' : ''} label={game.time} value={clock(left)}>
          <div class="time-bar" style={{ '--left': left / RUSH_SECONDS }} />
        </Figure>
      )}
      <Figure class="own" label={puzzles.rush.solved} value={format.number(solved)} beat={solved}>
        <div class="strikes" role="img" aria-label={told}>
          {Array.from({ length: RUSH_MISTAKES }, (_, index) => (
            <span key={index} class={index < mistakes ? 'struck' : undefined}>
              <Icon name="close" />
            </span>
          ))}
        </div>
      </Figure>
    </div>
  )
}

export function PauseDialog({ run }: { run: RushRun }): JSX.Element {
  const { game, puzzles } = t()
  const resume = (): void => void (run.paused.value = false)
  return (
    <Dialog title={game.paused} onDismiss={resume}>
      <p>{puzzles.rush.hidden}</p>
      <div class="buttons">
        <button class="button primary" onClick={resume}>
          {game.resume}
        </button>
        <button class="button" onClick={() => run.end('ended')}>
          {puzzles.rush.end}
        </button>
      </div>
    </Dialog>
  )
}

/** The score to beat, or 0. A Gentle Rush sets no record, so it chases none. */
export function bestBefore({ rushes }: PuzzleRecord, { gentle }: Rush): number {
  return gentle ? 0 : (rushes[0]?.solved ?? 0)
}

export function RushPanel({ run, record }: { run: RushRun; record: PuzzleRecord }): JSX.Element {
  const { puzzles, game, rush: words } = t()
  const pause = (): void => void (run.paused.value = true)
  const rush = run.rush.value
  const { solved } = rush
  const best = bestBefore(record, rush)
  const left = run.secondsLeft.value
  useEffect(() => {
    const camp = campAt(solved)
    const isPassing = best > 0 && solved === best + 1
    if (!isPassing && (solved === 0 || camp.from !== solved)) return
    announce(isPassing ? words.newBest : words.camps[camp.name])
    sound.cue(isPassing ? 'record' : 'medal')
  }, [solved])
  return (
    <Panel
      title={puzzles.rush.title}
      onBack={pause}
      tool={<IconButton icon="pause" label={game.pause} onClick={pause} />}
    >
      <Tally rush={rush} run={run} />
      <Climb
        solved={solved}
        best={best}
        streak={rushStreaks(rush).now}
        chase={describeChase(solved, best)}
      >
        {left <= LAST_SECONDS && (
          <b class="countdown" key={left} aria-hidden="true">
            {left}
          </b>
        )}
      </Climb>
      <Coach live={run.live.value} />
    </Panel>
  )
}
