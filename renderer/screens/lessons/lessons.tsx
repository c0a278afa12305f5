import type { JSX } from 'preact'
import { useId } from 'preact/hooks'
import { LESSONS, LESSON_IDS, type LessonId } from 'gemfall-core/internal/progress'
import { Diagram } from '../../board/diagram.tsx'
import {
  areLessonsDeclined,
  declineLessons,
  isPassed,
  startLesson,
} from '../../play/kinds/lesson/progress.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'
import { Page } from '../../ui/page.tsx'
import { toast } from '../../ui/toasts.tsx'
import './lessons.css'

const PICTURES: Readonly<Record<LessonId, { rows: string; sight?: string; move?: string }>> = {
  diagonal: { rows: '25431/31123/24352', move: 'e3 d2' },
  line: { rows: '45163/222+26/63514' },
  bomb: { rows: '41256/31432/51!114' },
  wild: { rows: '16425/33*33/52614' },
  pair: { rows: '53645/42+1!36/36452', move: 'b2 c2' },
  chain: { rows: '25.41/..643/51324', move: 'e1 d1' },
  colour: { rows: '.11../21113/11112', move: 'b2' },
  duel: { rows: '43225/51452', sight: '2/6/1/1/1', move: 'e1 e2' },
}

/** A lesson has no clock, so the name of the game whose rules it borrows would mislead. */
function describeMoves(id: LessonId): string {
  const { modes, puzzles } = t()
  const { mode } = LESSONS[id].deal
  if (mode === 'duel') return modes.duel.title
  return puzzles.manners[mode === 'gemmatch' ? 'free' : mode === 'collapse' ? 'collapse' : 'match']
}

function LessonCard({ id, next }: { id: LessonId; next: boolean }): JSX.Element {
  const { lessons } = t()
  const name = useId()
  return (
    <button
      class={next ? 'card lesson-card next' : 'card lesson-card'}
      aria-labelledby={name}
      aria-describedby={`${name}-about`}
      onClick={() => startLesson(id)}
    >
      <span class="lesson-picture on-dark">
        <Diagram {...PICTURES[id]} />
      </span>
      <strong id={name}>{lessons.each[id].title}</strong>
      <small id={`${name}-about`}>
        {describeMoves(id)}{' '}
        {isPassed(id) && (
          <b>
            <Icon name="check" /> {lessons.done}
          </b>
        )}
      </small>
    </button>
  )
}

export function Lessons(): JSX.Element {
  const { lessons } = t()
  const next = LESSON_IDS.find((id) => !isPassed(id))
  const progress = lessons.progress(LESSON_IDS.filter(isPassed).length, LESSON_IDS.length)
  const decline = (): void => {
    declineLessons()
    toast(lessons.declined)
  }
  return (
    <Page title={lessons.title} class="lessons" tools={<p>{progress}</p>}>
      <p>{lessons.intro}</p>
      <div class="lesson-cards">
        {LESSON_IDS.map((id) => (
          <LessonCard key={id} id={id} next={id === next} />
        ))}
      </div>
      {next && !areLessonsDeclined() && (
        <button class="button lessons-decline" onClick={decline}>
          {lessons.decline}
        </button>
      )}
    </Page>
  )
}
