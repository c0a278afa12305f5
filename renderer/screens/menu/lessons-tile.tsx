import type { JSX } from 'preact'
import { LESSON_IDS } from 'gemfall-core/internal/progress'
import { declineLessons, lessonOnOffer, startLesson } from '../../play/kinds/lesson/progress.ts'
import { t } from '../../text/text.ts'
import { IconButton } from '../../ui/buttons.tsx'
import { Icon } from '../../ui/icon.tsx'
import { toast } from '../../ui/toasts.tsx'
import { FeatureTile } from './feature-tile.tsx'

/** It goes once every lesson is passed, or the offer is declined. */
export function LessonsTile(): JSX.Element | null {
  const { lessons } = t()
  const id = lessonOnOffer()
  if (!id) return null
  const place = LESSON_IDS.indexOf(id) + 1
  const decline = (): void => {
    declineLessons()
    toast(lessons.declined)
  }
  return (
    <FeatureTile
      title={lessons.offer}
      picture={<Icon name="cap" />}
      line={`${lessons.place(place, LESSON_IDS.length)} · ${lessons.each[id].title}`}
      calling={place === 1}
      onClick={() => startLesson(id)}
    >
      <IconButton icon="close" label={lessons.decline} onClick={decline} />
    </FeatureTile>
  )
}
