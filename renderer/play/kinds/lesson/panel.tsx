import type { JSX } from 'preact'
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks'
import { LESSONS, LESSON_IDS, type LessonId, untaughtScore } from 'gemfall-core/internal/progress'
import { padInUse } from '../../../input/actions.ts'
import { isPassed, notePassed, startLesson } from './progress.ts'
import { sound } from '../../../sound/index.ts'
import { back, go } from '../../../state/routes.ts'
import { t } from '../../../text/text.ts'
import { announce } from '../../../ui/announce.tsx'
import { IconButton } from '../../../ui/buttons.tsx'
import { Figure } from '../../../ui/figure.tsx'
import { Icon } from '../../../ui/icon.tsx'
import { steeringKeys } from '../../../ui/keys-dialog.tsx'
import { useLoad } from '../../../ui/use-load.ts'
import type { LiveLesson, Help, Outcome } from './live-lesson.ts'
import './lesson.css'

interface Props {
  readonly id: LessonId
  readonly live: LiveLesson
  readonly help: Help
  readonly again: (help: Help) => void
  /** Starts a game of the lesson's mode. */
  readonly play: () => void
}

function following(id: LessonId): LessonId | undefined {
  return LESSON_IDS[LESSON_IDS.indexOf(id) + 1]
}

/** How to swap, on the device in use. The page's style chooses between pointer and keys. */
function Ways({ diagonals }: { diagonals: boolean }): JSX.Element {
  const { ways } = t().lessons
  const corners = useLoad(async () => (await steeringKeys())('QEZC'))
  const keys = diagonals && corners ? ways.diagonalKeys(corners) : ways.keys
  return (
    <p class="lesson-ways">
      <span class="by-pointer">{ways.pointer}</span>
      <span class="by-keys">{padInUse.value ? ways.pad : keys}</span>
    </p>
  )
}

function Task({ id, live }: Props): JSX.Element {
  const { lessons, game } = t()
  const { steps } = lessons.each[id]
  const step = Math.min(live.step.value, steps.length - 1)
  const next = following(id)
  return (
    <>
      <div class="card lesson-words">
        <ol class="lesson-tasks">
          {steps.map((text, index) => (
            <li
              key={text}
              class={index < step ? 'passed' : undefined}
              aria-current={index === step && 'step'}
            >
              <i aria-hidden="true">{index < step ? <Icon name="check" /> : index + 1}</i>
              {text}
            </li>
          ))}
        </ol>
        {step === 0 && LESSONS[id].solution[0]?.kind === 'swap' && (
          <Ways diagonals={live.controls.diagonals} />
        )}
        {live.held.value && <p class="lesson-held">{lessons.held}</p>}
      </div>
      {/* A click here leaves the focus on the board, so that Space and Enter go on playing. */}
      <div class="buttons" onMouseDown={(event) => event.preventDefault()}>
        <button class="button" onClick={() => live.point()}>
          <Icon name="hint" /> {game.hint}
        </button>
        <button class="button" onClick={next ? () => startLesson(next) : () => go('lessons', {})}>
          {lessons.skip}
        </button>
      </div>
    </>
  )
}

function Comparison({ id, score }: { id: LessonId; score: number }): JSX.Element | null {
  const { lessons, format } = t()
  const ways: Partial<Record<LessonId, string>> = lessons.untaught
  const untaught = untaughtScore(LESSONS[id])
  if (untaught === null) return null
  const rows = [
    [lessons.yours, score],
    [ways[id], untaught],
  ] as const
  return (
    <dl class="lesson-comparison">
      {rows.map(([label, points]) => (
        <div key={label} style={{ '--share': points / Math.max(score, untaught) }}>
          <dt>{label}</dt>
          <dd>{format.number(points)}</dd>
        </div>
      ))}
    </dl>
  )
}

function describeOutcome(id: LessonId, outcome: Outcome): [title: string, text: string] {
  const { lessons } = t()
  if (outcome === 'passed') return [lessons.passed, lessons.each[id].moral]
  return [lessons.missed, outcome === 'missed' ? lessons.each[id].missed : lessons.tooLate]
}

/** What can be done next. The first is the likeliest. */
function choicesAfter(outcome: Outcome, { id, help, again, play }: Props): [string, () => void][] {
  const { lessons, modes } = t()
  const { deal, carried } = LESSONS[id]
  const next = following(id)
  const onward = next ?? LESSON_IDS.find((each) => each !== id && !isPassed(each))
  const choices: ([string, () => void] | false | undefined)[] =
    outcome === 'passed'
      ? [
          onward && [lessons.next, () => startLesson(onward)],
          [lessons.play(modes[deal.mode].title), play],
          carried && [lessons.fullSpeed, () => again({ guided: true, fullSpeed: true })],
        ]
      : [
          [lessons.again, () => again({ ...help, guided: true })],
          help.fullSpeed && [lessons.slowly, () => again({ guided: true, fullSpeed: false })],
          next && [lessons.skip, () => startLesson(next)],
        ]
  return choices.filter((choice) => choice !== false && choice !== undefined)
}

function Verdict({ outcome, ...props }: Props & { outcome: Outcome }): JSX.Element {
  const { id, live } = props
  const [title, text] = describeOutcome(id, outcome)
  const buttons = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => buttons.current?.querySelector('button')?.focus(), [])
  return (
    <>
      <div class={`card lesson-words ${outcome}`}>
        <h2>
          {outcome === 'passed' && <Icon name="check" />} {title}
        </h2>
        {outcome === 'passed' && <Comparison id={id} score={live.round.state.value.score} />}
        <p>{text}</p>
      </div>
      <div class="buttons" ref={buttons}>
        {choicesAfter(outcome, props).map(([label, act], index) => (
          <button key={label} class={index === 0 ? 'button primary' : 'button'} onClick={act}>
            {label}
          </button>
        ))}
      </div>
    </>
  )
}

function Score({ live: { round, controls } }: Props): JSX.Element {
  const { common, format } = t()
  const worth = controls.label?.value?.text
  return (
    <Figure label={common.score} value={format.number(round.shownScore.value)}>
      {worth && <small>{worth}</small>}
    </Figure>
  )
}

export function LessonPanel(props: Props): JSX.Element {
  const { lessons, modes, common } = t()
  const { id, live } = props
  const outcome = live.outcome.value
  const { title, steps } = lessons.each[id]
  const task = steps[Math.min(live.step.value, steps.length - 1)] ?? ''
  // Not after the next frame, by when the player may have left.
  useLayoutEffect(() => {
    if (outcome === 'passed') notePassed(id)
  }, [live, outcome])
  useEffect(() => {
    announce(outcome ? describeOutcome(id, outcome).join(' ') : task)
    if (outcome === 'passed') sound.cue('record')
  }, [live, outcome, task])
  return (
    <div class="lesson-panel">
      <header>
        <IconButton icon="back" label={common.back} onClick={back} />
        <div>
          <p class="label">
            {lessons.place(LESSON_IDS.indexOf(id) + 1, LESSON_IDS.length)} ·{' '}
            {modes[LESSONS[id].deal.mode].title}
          </p>
          <h1>{title}</h1>
        </div>
      </header>
      <div class="lesson-places" aria-hidden="true">
        {LESSON_IDS.map((each) => (
          <i key={each} class={each === id ? 'here' : isPassed(each) ? 'passed' : undefined} />
        ))}
      </div>
      <Score {...props} />
      {outcome ? <Verdict outcome={outcome} {...props} /> : <Task {...props} />}
    </div>
  )
}
