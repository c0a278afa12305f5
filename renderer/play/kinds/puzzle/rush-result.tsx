import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { type Rush, type RushMark, rushMark, rushStreaks } from 'gemfall-core/internal/progress'
import type { RatedPuzzle } from 'gemfall-core/internal/puzzles'
import { Confetti } from '../../confetti.tsx'
import { useActions } from '../../../input/actions.ts'
import { RewardNews } from '../../../rewards/reward-news.tsx'
import { sound } from '../../../sound/index.ts'
import { isGentle } from '../../../state/players.ts'
import { type Screens, back } from '../../../state/routes.ts'
import { reducedMotion } from '../../../state/settings.ts'
import { t } from '../../../text/text.ts'
import { announce } from '../../../ui/announce.tsx'
import { Icon } from '../../../ui/icon.tsx'
import { visitState } from '../../../ui/visit-state.ts'
import { Climb } from './climb.tsx'
import { Footnote, GUARD_MS, Onward, Panel } from './parts.tsx'
import { Tally, bestBefore } from './rush-panel.tsx'
import type { RushRun } from './rush-run.ts'
import { openRush, playAgain, showSolution } from './start.ts'
import { PuzzleTile } from './tile.tsx'

/** The score counts up, and then there is a cheer. */
type Phase = 'counting' | 'cheering' | 'still'

interface Shown {
  readonly puzzle: RatedPuzzle
  readonly mark: RushMark
  readonly place: number
}

/** Back from one of its puzzles brings no second fanfare. */
const useTold = visitState(() => ({ told: false }))

/** Any key ends it, but for those that were still meant for the last puzzle. */
function useCelebration(isDue: boolean, cheer: () => void): [Phase, onCounted: () => void] {
  const [phase, setPhase] = useState<Phase>(isDue && !reducedMotion.peek() ? 'counting' : 'still')
  const [{ from, cheers }] = useState({ from: performance.now() + GUARD_MS.clock, cheers: isDue })
  const skip = (): boolean => {
    if (performance.now() > from) setPhase('still')
    return false
  }
  useActions(({ kind }) => kind !== 'away' && skip())
  useEffect(() => {
    addEventListener('keydown', skip)
    return () => removeEventListener('keydown', skip)
  }, [])
  useEffect(() => {
    if (cheers && phase !== 'counting') cheer()
  }, [phase === 'counting'])
  return [phase, () => setPhase('cheering')]
}

function Tiles({ rush, shown }: { rush: Rush; shown: readonly Shown[] }): JSX.Element {
  const { puzzles, daily, format } = t()
  const name = (mark: RushMark, number: number): string => {
    if (mark === 'unfinished') return daily.unfinished
    if (mark === 'played') return `${puzzles.puzzle} ${format.number(number)}`
    return puzzles.rush.entry(number, mark === 'solved')
  }
  return (
    <ul class="puzzle-tiles" style={{ '--tiles': shown.length }}>
      {shown.map(({ puzzle, mark, place }) => {
        const figure = String(isGentle.value ? place + 1 : puzzle.rating)
        return (
          <PuzzleTile
            key={puzzle.id}
            puzzle={puzzle}
            result={mark}
            place={place}
            label={`${name(mark, place + 1)}, ${figure}`}
            caption={figure}
            onPlay={() => playAgain(puzzle, { rush })}
            onSolution={() => showSolution(puzzle, { rush })}
          />
        )
      })}
    </ul>
  )
}

/** Of the `run` that has just ended, or with none of a past Rush. */
export function RushResult(props: Screens['rush'] & { rush: Rush; run?: RushRun }): JSX.Element {
  const { puzzles, game, common, menu, format, rush: climb } = t()
  const words = puzzles.rush
  const { rush, run, record, bank } = props
  const { solved } = rush
  const [{ told }, change] = useTold()
  const best = bestBefore(record, rush)
  const ending = run?.ending.value
  const why = !ending ? format.date(rush.at) : ending === 'time-up' ? game.timeUp : words[ending]
  const isRecord = solved > best && !rush.gentle
  const standing = isRecord ? words.record : best > 0 ? menu.best(best) : ''
  const { longest } = rushStreaks(rush)
  const shown = rush.puzzles.flatMap((id, place) => {
    const puzzle = bank.find((each) => each.id === id)
    return puzzle ? { puzzle, place, mark: rushMark(rush, place) } : []
  })
  const missed = shown.find(({ mark }) => mark === 'missed')
  const [phase, onCounted] = useCelebration(Boolean(run) && !told && solved > 0, () =>
    sound.cue(isRecord ? 'best' : 'medal'),
  )
  useEffect(() => {
    if (told || !run) return
    change({ told: true })
    announce([why, words.result(solved), standing].join('\n'))
  }, [])
  const choices = (
    <>
      <Onward endedBy="clock">
        <button class="button primary whole" onClick={() => void openRush()}>
          {words.again}
        </button>
        {missed && (
          <button class="button" onClick={() => void playAgain(missed.puzzle, { rush })}>
            {climb.tryMissed}
          </button>
        )}
        <button class="button" onClick={back}>
          {common.close}
        </button>
      </Onward>
      <Footnote>{solved + rush.mistakes > 0 && run && words.kept}</Footnote>
    </>
  )
  return (
    <main class="puzzle rush" data-phase={phase} style={{ '--solved': solved }}>
      <Panel title={words.title} choices={choices}>
        <Tally rush={rush} run={run} />
        <Climb solved={solved} best={best} />
      </Panel>
      <div class="card rush-end">
        <header data-record={isRecord || undefined}>
          <b class="count" aria-hidden="true" onAnimationEnd={onCounted} />
          <div>
            <p class="label">{why}</p>
            <h2 aria-label={words.result(solved)}>{climb.solved(solved)}</h2>
            <p class="verdict">
              {standing && (
                <span class="standing-line">
                  <Icon name="trophy" /> {standing}
                </span>
              )}
              {longest > 1 && (
                <span>
                  <Icon name="flame" /> {climb.inARow(longest)}
                </span>
              )}
            </p>
          </div>
        </header>
        {run && (
          <div class="news">
            <RewardNews />
          </div>
        )}
        <p class="aside">{words.lookBack}</p>
        <Tiles rush={rush} shown={shown} />
      </div>
      {phase === 'cheering' && isRecord && <Confetti />}
    </main>
  )
}
