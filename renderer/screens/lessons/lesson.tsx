import type { JSX } from 'preact'
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks'
import { newDeal } from 'gemfall-core/internal/game'
import { LESSONS, LESSON_IDS } from 'gemfall-core/internal/progress'
import { BoardCanvas } from '../../board/board-canvas.tsx'
import { crossBoundary, expectDiagonals, useActions } from '../../input/actions.ts'
import { steerBoard } from '../../play/controls.ts'
import { isPassed, notePassed } from '../../play/lessons.ts'
import { toggleRules } from '../../play/rules-dialog.tsx'
import { rulesetOf } from '../../play/rulesets/rulesets.ts'
import { sound } from '../../sound/index.ts'
import { type Screens, back } from '../../state/routes.ts'
import { t } from '../../text/text.ts'
import { announce } from '../../ui/announce.tsx'
import { IconButton } from '../../ui/buttons.tsx'
import { Figure } from '../../ui/figure.tsx'
import { Task, Verdict, describeOutcome } from './coach.tsx'
import { LessonTry, type Manner } from './lesson-try.ts'
import { Pointer } from './pointer.tsx'
import './lesson.css'

function Score({ attempt: { round, controls } }: { attempt: LessonTry }): JSX.Element {
  const { common, format } = t()
  const worth = controls.label?.value?.text
  return (
    <Figure label={common.score} value={format.number(round.shownScore.value)}>
      {worth && <small>{worth}</small>}
    </Figure>
  )
}

export function LessonScreen({ id, mode }: Screens['lesson']): JSX.Element {
  const { lessons, modes, common } = t()
  const lesson = LESSONS[id]
  const { Overlay } = rulesetOf(lesson.deal)
  // Each try has a manner of its own, so a new one deals the board again.
  const [manner, again] = useState<Manner>({ guided: false, fullSpeed: false })
  const attempt = useMemo(() => new LessonTry(lesson, manner), [manner])
  const { round, controls } = attempt
  const { view } = round
  const outcome = attempt.outcome.value
  const pointed = attempt.pointed.value
  const { title, steps } = lessons.each[id]
  const task = steps[Math.min(attempt.step.value, steps.length - 1)] ?? ''

  useLayoutEffect(() => {
    view.grid.element.focus()
    return () => attempt.close()
  }, [attempt])
  useLayoutEffect(() => {
    crossBoundary()
    view.grid.element.inert = outcome !== null
    expectDiagonals(outcome === null && controls.diagonals)
    return () => expectDiagonals(false)
  }, [attempt, outcome])
  // Not after the next frame, by when the player may have left.
  useLayoutEffect(() => {
    if (outcome === 'passed') notePassed(id)
  }, [attempt, outcome])
  useEffect(() => {
    announce(outcome ? describeOutcome(id, outcome).join(' ') : task)
    if (outcome === 'passed') sound.cue('record')
  }, [attempt, outcome, task])
  useActions((action) => {
    if (action.kind === 'rules') void toggleRules(newDeal(mode, 0))
    else if (action.kind === 'hint') attempt.point()
    else return outcome === null && steerBoard(controls, view.grid, action)
    return true
  })

  const props = { id, attempt, manner, again }
  return (
    <main class="lesson" style={{ '--aspect': view.size.cols / view.size.rows }}>
      <div class="lesson-panel">
        <header>
          <IconButton icon="back" label={common.back} onClick={back} />
          <div>
            <p class="label">
              {lessons.place(LESSON_IDS.indexOf(id) + 1, LESSON_IDS.length)} · {modes[mode].title}
            </p>
            <h1>{title}</h1>
          </div>
        </header>
        <div class="lesson-places" aria-hidden="true">
          {LESSON_IDS.map((each) => (
            <i key={each} class={each === id ? 'here' : isPassed(each) ? 'passed' : undefined} />
          ))}
        </div>
        <Score attempt={attempt} />
        {outcome ? <Verdict outcome={outcome} {...props} /> : <Task {...props} />}
      </div>
      <div class="lesson-board">
        <BoardCanvas view={view}>
          <Overlay round={round} />
          {pointed && <Pointer board={round.session.state.board} move={pointed} />}
        </BoardCanvas>
      </div>
    </main>
  )
}
