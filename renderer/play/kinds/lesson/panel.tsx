import type { JSX } from 'preact'
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks'
import { cellName } from 'gemfall-core/internal/board'
import {
  LESSONS,
  LESSON_IDS,
  type LessonId,
  learnerOf,
  partsOf,
  untaughtScore,
} from 'gemfall-core/internal/progress'
import { type Duel, cellsOf, otherSide } from 'gemfall-core/internal/rules'
import { padInUse } from '../../../input/actions.ts'
import { DIAGONAL } from '../../../input/bindings.ts'
import { isPassed, notePassed, startLesson } from './progress.ts'
import { sound } from '../../../sound/index.ts'
import { back, go } from '../../../state/routes.ts'
import { t } from '../../../text/text.ts'
import { announce } from '../../../ui/announce.tsx'
import { IconButton } from '../../../ui/buttons.tsx'
import { Figure } from '../../../ui/figure.tsx'
import { Icon } from '../../../ui/icon.tsx'
import { labelOfUse, readLayout } from '../../../ui/key-labels.ts'
import { useLoad } from '../../../ui/use-load.ts'
import type { LiveLesson, Help, Outcome } from './live-lesson.ts'
import './lesson.css'

interface Props {
  readonly id: LessonId
  /** Which of its positions is in play. */
  readonly part: number
  readonly live: LiveLesson
  readonly help: Help
  readonly again: (help: Help) => void
  /** To its next position. */
  readonly goOn: () => void
  /** Starts a game of the lesson's mode. */
  readonly play: () => void
}

function following(id: LessonId): LessonId | undefined {
  return LESSON_IDS[LESSON_IDS.indexOf(id) + 1]
}

function wordsOf({ id, part }: Props): { steps: string[]; missed: string; moral: string } {
  const words = t().lessons.each[id]
  const sequels = 'sequels' in words ? words.sequels : []
  return sequels[part - 1] ?? words
}

const hasSequel = ({ id, part }: Props): boolean => part + 1 < partsOf(id).length

/** How to swap, on the device in use. The page's style chooses between pointer and keys. */
export function Ways({ diagonals }: { diagonals: boolean }): JSX.Element {
  const { ways } = t().lessons
  useLoad(readLayout)
  const corners = DIAGONAL.map((use) => labelOfUse(use) ?? '·').join(' ')
  const keys = diagonals ? ways.diagonalKeys(corners) : ways.keys
  return (
    <p class="lesson-ways">
      <span class="by-pointer">{ways.pointer}</span>
      <span class="by-keys">{padInUse.value ? ways.pad : keys}</span>
    </p>
  )
}

function Task(props: Props): JSX.Element {
  const { lessons, game } = t()
  const { id, part, live } = props
  const { steps } = wordsOf(props)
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
        {part + step === 0 && LESSONS[id].solution[0]?.kind === 'swap' && (
          <Ways diagonals={live.controls.diagonals} />
        )}
        {live.reply.value && <p class="lesson-reply">{lessons.theirSwap}</p>}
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

function describeOutcome(props: Props, outcome: Outcome): [title: string, text: string] {
  const { lessons } = t()
  const { moral, missed } = wordsOf(props)
  if (outcome === 'passed')
    return [props.live.lesson.trap ? lessons.trapped : lessons.passed, moral]
  return [lessons.missed, outcome === 'missed' ? missed : lessons.tooLate]
}

/** What can be done next. The first is the likeliest. */
function choicesAfter(outcome: Outcome, props: Props): [string, () => void][] {
  const { lessons, modes } = t()
  const { id, help, again, goOn, play } = props
  if (outcome === 'passed' && hasSequel(props)) return [[lessons.goOn, goOn]]
  const { deal, carried } = LESSONS[id]
  const next = following(id)
  const onward = next ?? LESSON_IDS.find((each) => each !== id && !isPassed(each))
  const game: [string, () => void] = [lessons.play(modes[deal.mode].title), play]
  const choices: ([string, () => void] | false | undefined)[] =
    outcome === 'passed'
      ? [
          !next && game,
          onward && [lessons.next, () => startLesson(onward)],
          next && game,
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
  const [title, text] = describeOutcome(props, outcome)
  const trapped = outcome === 'passed' && live.lesson.trap
  const buttons = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => buttons.current?.querySelector('button')?.focus(), [])
  return (
    <>
      <div class={`card lesson-words ${trapped ? 'trapped' : outcome}`}>
        <h2>
          {outcome === 'passed' && !trapped && <Icon name="check" />} {title}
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

/** The player's score and the other side's, each after its name. */
function scoresOf({ lesson }: LiveLesson, { scores }: Duel): [name: string, score: string][] {
  const { lessons, format } = t()
  const own = learnerOf(lesson.deal)
  return [
    [lessons.you, format.number(scores[own])],
    [lessons.otherSide, format.number(scores[otherSide(own)])],
  ]
}

export function Score({ live }: Pick<Props, 'live'>): JSX.Element {
  const { common, format } = t()
  const { round, controls } = live
  const { duel } = round.state.value
  if (duel) {
    return (
      <div class="lesson-sides">
        {scoresOf(live, duel).map(([name, score]) => (
          <Figure key={name} label={name} value={score} />
        ))}
      </div>
    )
  }
  const worth = controls.label?.value?.text
  return (
    <Figure label={common.score} value={format.number(round.shownScore.value)}>
      {worth && <small>{worth}</small>}
    </Figure>
  )
}

export function LessonPanel(props: Props): JSX.Element {
  const { lessons, common } = t()
  const { id, live } = props
  const outcome = live.outcome.value
  const { steps } = wordsOf(props)
  const { length } = partsOf(id)
  const task = steps[Math.min(live.step.value, steps.length - 1)] ?? ''
  // Not after the next frame, by when the player may have left.
  useLayoutEffect(() => {
    if (outcome === 'passed' && !hasSequel(props)) notePassed(id)
  }, [live, outcome])
  useEffect(() => {
    const { duel } = live.round.state.peek()
    announce(outcome ? describeOutcome(props, outcome).join(' ') : task)
    for (const move of live.choices) announce(lessons.marked(cellsOf(move).map(cellName)))
    for (const side of duel ? scoresOf(live, duel) : []) announce(`${side.join(' ')}.`)
    if (outcome === 'passed')
      sound.cue(live.lesson.trap ? 'lost' : hasSequel(props) ? 'star' : 'record')
  }, [live, outcome, task])
  return (
    <div class="lesson-panel">
      <header>
        <IconButton icon="back" label={common.back} onClick={back} />
        <div>
          <p class="label">
            {lessons.place(LESSON_IDS.indexOf(id) + 1, LESSON_IDS.length)}
            {length > 1 && ` · ${props.part + 1}/${length}`}
          </p>
          <h1>{lessons.each[id].title}</h1>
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
