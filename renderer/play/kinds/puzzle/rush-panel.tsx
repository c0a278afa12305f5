import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { type Rush, rushPuzzle } from 'gemfall-core/internal/progress'
import { freshLabel, freshRng, playAgain, startRush } from './start.ts'
import { LAST_SECONDS } from '../../soundtrack.ts'
import { sound } from '../../../sound/index.ts'
import { bridge } from '../../../state/bridge.ts'
import { isGentle } from '../../../state/players.ts'
import { type Screens, back, route } from '../../../state/routes.ts'
import { clock } from '../../../text/formats.ts'
import { t } from '../../../text/text.ts'
import { announce } from '../../../ui/announce.tsx'
import { IconButton } from '../../../ui/buttons.tsx'
import { Dialog } from '../../../ui/dialog.tsx'
import { Figure } from '../../../ui/figure.tsx'
import { Icon } from '../../../ui/icon.tsx'
import { Coach, Onward, Panel } from './parts.tsx'
import { RUSH_MISTAKES, RushRun } from './rush-run.ts'

/** Back from one of its puzzles finds a Rush's result, and not a new Rush. */
const runs = new WeakMap<object, RushRun>()

export function runOfThisVisit({ bank, record }: Screens['rush']): RushRun {
  const [label, rng] = [{ ...freshLabel(), ...(isGentle.peek() && { gentle: true }) }, freshRng()]
  const run =
    runs.get(route.peek()) ??
    new RushRun({
      choose: (earlier) => rushPuzzle(bank, record, earlier, rng),
      onChange: (tally) => void bridge.call('keepRush', { ...label, ...tally, order: 0 }),
    })
  runs.set(route.peek(), run)
  return run
}

function Tally({ run }: { run: RushRun }): JSX.Element {
  const { puzzles, game, format } = t()
  const [left, solved, mistakes] = [run.secondsLeft.value, run.solved.value, run.mistakes.value]
  const told = puzzles.rush.mistakes(mistakes, RUSH_MISTAKES)
  useEffect(() => {
    if (mistakes > 0 && !run.ending.peek()) announce(told)
  }, [mistakes])
  return (
    <>
      <div class="puzzle-figures">
        <Figure
          class={left <= LAST_SECONDS ? 'urgent' : ''}
          label={game.time}
          value={clock(left)}
        />
        <Figure
          class="own"
          label={puzzles.rush.solved}
          value={format.number(solved)}
          beat={solved}
        />
      </div>
      <div class="strikes" role="img" aria-label={told}>
        {Array.from({ length: RUSH_MISTAKES }, (_, index) => (
          <span key={index} class={index < mistakes ? 'struck' : undefined}>
            <Icon name="close" />
          </span>
        ))}
      </div>
    </>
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

/** What a puzzle's button shows: its rating, or with Gentle its place. */
function markOf({ rating }: { readonly rating: number }, index: number): number {
  return isGentle.value ? index + 1 : rating
}

export function RushResult({
  run,
  earlier,
}: {
  run: RushRun
  earlier: readonly Rush[]
}): JSX.Element {
  const { puzzles, game, common, menu } = t()
  const { rush } = puzzles
  const solved = run.solved.value
  const entries = run.entries.value
  const { puzzle: last } = run.live.value
  const best = Math.max(0, ...earlier.map((each) => each.solved))
  const ending = run.ending.value ?? 'ended'
  const why = ending === 'time-up' ? game.timeUp : rush[ending]
  const isRecord = solved > best && !isGentle.value
  const standing = isRecord ? rush.record : best > 0 ? menu.best(best) : ''
  useEffect(() => {
    announce([why, rush.result(solved), standing].join('\n'))
    if (solved > 0) sound.cue(isRecord ? 'record' : 'medal')
  }, [])
  return (
    <main class="puzzle">
      <Panel title={rush.title}>
        <Tally run={run} />
        <div class="card coach">
          <h2>{why}</h2>
          <p>{standing}</p>
        </div>
        <Onward guarded>
          <button class="button primary" onClick={() => void startRush()}>
            {rush.again}
          </button>
          <button class="button" onClick={back}>
            {common.close}
          </button>
        </Onward>
      </Panel>
      <div class="rush-end">
        <h2>{rush.result(solved)}</h2>
        <p class="aside">{rush.lookBack}</p>
        <div class="rush-list">
          {entries.map(({ puzzle, solved: right }, index) => (
            <button
              key={puzzle.id}
              class={right ? 'button' : 'button missed'}
              aria-label={`${rush.entry(index + 1, right)}, ${markOf(puzzle, index)}`}
              onClick={() => void playAgain(puzzle)}
            >
              <Icon name={right ? 'check' : 'close'} /> {markOf(puzzle, index)}
            </button>
          ))}
          {entries.at(-1)?.puzzle !== last && (
            <button
              class="button"
              aria-label={`${t().daily.unfinished}, ${markOf(last, entries.length)}`}
              onClick={() => void playAgain(last)}
            >
              <Icon name="clock" /> {markOf(last, entries.length)}
            </button>
          )}
        </div>
      </div>
    </main>
  )
}

export function RushPanel({ run }: { run: RushRun }): JSX.Element {
  const { puzzles, game } = t()
  const pause = (): void => void (run.paused.value = true)
  return (
    <Panel
      title={puzzles.rush.title}
      onBack={pause}
      tool={<IconButton icon="pause" label={game.pause} onClick={pause} />}
    >
      <Tally run={run} />
      <Coach live={run.live.value} />
    </Panel>
  )
}
