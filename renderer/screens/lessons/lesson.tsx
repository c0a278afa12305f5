import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import { newDeal } from 'gemfall-core/internal/game'
import { LESSONS, TASTE, partsOf } from 'gemfall-core/internal/progress'
import { aspectOf } from '../../board/sight.ts'
import { useActions } from '../../input/actions.ts'
import { steerBoard } from '../../play/controls.ts'
import { LessonBoard } from '../../play/kinds/lesson/board.tsx'
import { type Help, LiveLesson } from '../../play/kinds/lesson/live-lesson.ts'
import { LessonPanel } from '../../play/kinds/lesson/panel.tsx'
import { useRulesKey } from '../../play/rules-dialog.tsx'
import { startMode } from '../../play/start-game.ts'
import { type Screens, home } from '../../state/routes.ts'
import { Cheer, TastePanel } from './taste.tsx'

const UNAIDED: Help = { guided: false, fullSpeed: false }

function useLesson(live: LiveLesson): void {
  useLayoutEffect(() => () => live.close(), [live])
  useActions((action) => {
    if (action.kind !== 'hint') return steerBoard(live, action)
    live.point()
    return true
  })
}

export function TasteScreen(): JSX.Element {
  const live = useMemo(() => new LiveLesson(TASTE, { ...UNAIDED, guided: true }), [])
  useLesson(live)
  useRulesKey(TASTE.deal)
  return (
    <main class="lesson" style={{ '--aspect': aspectOf(TASTE.deal) }}>
      <TastePanel live={live} />
      <LessonBoard live={live}>{live.isOver && <Cheer />}</LessonBoard>
    </main>
  )
}

export function LessonScreen({ id, mode }: Screens['lesson']): JSX.Element {
  // Each try has its own, so setting it deals the board again.
  const [help, again] = useState(UNAIDED)
  const [part, setPart] = useState(0)
  const live = useMemo(() => new LiveLesson(partsOf(id)[part] ?? LESSONS[id], help), [help, part])
  const goOn = (): void => {
    setPart(part + 1)
    again(UNAIDED)
  }
  const play = (): void => {
    home()
    void startMode(mode)
  }
  useLesson(live)
  useRulesKey(newDeal(mode, 0))
  return (
    <main class="lesson" style={{ '--aspect': aspectOf(LESSONS[id].deal) }}>
      <LessonPanel
        id={id}
        part={part}
        live={live}
        help={help}
        again={again}
        goOn={goOn}
        play={play}
      />
      <LessonBoard live={live} />
    </main>
  )
}
