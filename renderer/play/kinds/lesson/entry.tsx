import type { JSX } from 'preact'
import { go } from '../../../state/routes.ts'
import { t } from '../../../text/text.ts'
import { Icon } from '../../../ui/icon.tsx'

/** The way to the lessons, for another screen's header. */
export function LessonsButton(): JSX.Element {
  return (
    <button class="button" onClick={() => go('lessons', {})}>
      <Icon name="cap" /> {t().lessons.title}
    </button>
  )
}
