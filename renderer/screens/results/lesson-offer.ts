import { useEffect } from 'preact/hooks'
import { type Summary, keyLesson } from 'gemfall-core/internal/progress'
import { MODES } from 'gemfall-core/internal/rules'
import type { Way } from '../../play/kinds/kind.ts'
import { mayOffer, noteOffered, startLesson } from '../../play/kinds/lesson/progress.ts'
import { t } from '../../text/text.ts'
import { visitState } from '../../ui/visit-state.ts'

const useOffered = visitState(() => ({ offered: false }))

/** The lesson that would have helped most. It is offered once ever for each mode, counted from when it is `ready` to be taken. */
export function useLessonOffer(summary: Summary, wanted: boolean, ready: boolean): Way | undefined {
  const { lessons, results } = t()
  const [{ offered }, change] = useOffered()
  const key = keyLesson(summary.mode)
  // With a move limit that its mode lacks, no chain can be carried.
  const fits = summary.options.moves === MODES[summary.mode].defaults.moves
  const id = key && wanted && fits && (offered || mayOffer(key)) ? key : undefined
  useEffect(() => {
    if (!id || !ready) return
    change({ offered: true })
    noteOffered(id)
  }, [ready])
  if (!id) return undefined
  const act = (): void => {
    change({ offered: false })
    startLesson(id)
  }
  return { label: results.lesson(lessons.each[id].title), icon: 'cap', offer: true, act }
}
