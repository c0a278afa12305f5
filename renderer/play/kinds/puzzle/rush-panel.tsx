import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { type Rush, type RushMark, rushMark, rushPuzzle } from 'gemfall-core/internal/progress'
import { freshLabel, freshRng, openRush, playAgain } from './start.ts'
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
import { Icon, type IconName } from '../../../ui/icon.tsx'
import { visitState } from '../../../ui/visit-state.ts'
import { Coach, Footnote, Onward, Panel } from './parts.tsx'
import { RUSH_MISTAKES, RushRun } from './rush-run.ts'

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

/** A past Rush has no `run`, and so no clock. */
function Tally({ rush, run }: { rush: Rush; run: RushRun | undefined }): JSX.Element {
  const { puzzles, game, format } = t()
  const { solved, mistakes } = rush
  const left = run?.secondsLeft.value
  const told = puzzles.rush.mistakes(mistakes, RUSH_MISTAKES)
  useEffect(() => {
    if (mistakes > 0 && run && !run.ending.peek()) announce(told)
  }, [mistakes])
  return (
    <>
      <div class="puzzle-figures">
        {left !== undefined && (
          <Figure
            class={left <= LAST_SECONDS ? 'urgent' : ''}
            label={game.time}
            value={clock(left)}
          />
        )}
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

const MARK_ICONS: Readonly<Record<RushMark, IconName>> = {
  solved: 'check',
  missed: 'close',
  played: 'puzzle',
  unfinished: 'clock',
}

function RushPuzzles({ rush, bank }: { rush: Rush; bank: Screens['rush']['bank'] }): JSX.Element {
  const { puzzles, daily, format } = t()
  const name = (mark: RushMark, place: number): string => {
    if (mark === 'unfinished') return daily.unfinished
    if (mark === 'played') return `${puzzles.puzzle} ${format.number(place)}`
    return puzzles.rush.entry(place, mark === 'solved')
  }
  return (
    <div class="rush-list">
      {rush.puzzles.map((id, index) => {
        const puzzle = bank.find((each) => each.id === id)
        const mark = rushMark(rush, index)
        const figure = isGentle.value ? index + 1 : puzzle?.rating
        return (
          puzzle && (
            <button
              key={id}
              class={`button ${mark}`}
              aria-label={`${name(mark, index + 1)}, ${figure}`}
              onClick={() => void playAgain(puzzle, { rush })}
            >
              <Icon name={MARK_ICONS[mark]} /> {figure}
            </button>
          )
        )
      })}
    </div>
  )
}

/** Back from one of its puzzles brings no second fanfare. */
const useTold = visitState(() => ({ told: false }))

/** Of the `run` that has just ended, or with none of a past Rush. */
export function RushResult(props: Screens['rush'] & { rush: Rush; run?: RushRun }): JSX.Element {
  const { puzzles, game, common, menu, format } = t()
  const words = puzzles.rush
  const { rush, run, record, bank } = props
  const { solved } = rush
  const [{ told }, change] = useTold()
  const best = record.rushes[0]?.solved ?? 0
  const ending = run?.ending.value
  const why = !ending ? format.date(rush.at) : ending === 'time-up' ? game.timeUp : words[ending]
  const isRecord = solved > best && !rush.gentle
  const standing = isRecord ? words.record : best > 0 ? menu.best(best) : ''
  useEffect(() => {
    if (told || !run) return
    change({ told: true })
    announce([why, words.result(solved), standing].join('\n'))
    if (solved > 0) sound.cue(isRecord ? 'record' : 'medal')
  }, [])
  const choices = (
    <>
      <Onward endedBy="clock">
        <button class="button primary" onClick={() => void openRush()}>
          {words.again}
        </button>
        <button class="button" onClick={back}>
          {common.close}
        </button>
      </Onward>
      <Footnote>{solved + rush.mistakes > 0 && run && words.kept}</Footnote>
    </>
  )
  return (
    <main class="puzzle">
      <Panel title={words.title} choices={choices}>
        <Tally rush={rush} run={run} />
        <div class="card coach">
          <h2>{why}</h2>
          <p>{standing}</p>
        </div>
      </Panel>
      <div class="rush-end">
        <h2>{words.result(solved)}</h2>
        <p class="aside">{words.lookBack}</p>
        <RushPuzzles rush={rush} bank={bank} />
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
      <Tally rush={run.rush.value} run={run} />
      <Coach live={run.live.value} />
    </Panel>
  )
}
