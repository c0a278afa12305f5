import type { JSX } from 'preact'
import { useId } from 'preact/hooks'
import type { PuzzleRecord } from 'gemfall-core/internal/progress'
import { isOpen } from 'gemfall-core/internal/puzzles'
import { PuzzlePicture } from '../../board/puzzle-picture.tsx'
import { loadDailyTry, playDaily } from '../../play/kinds/puzzle/start.ts'
import { describeDailyTry } from '../../text/describe-puzzle.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'
import { useLoad } from '../../ui/use-load.ts'

const EMBLEM = { board: ['..5..', '.424.', '52125', '14341'] }

/** One day's puzzle. It is pictured once it has been opened, so that this screen needs no bank. */
export function PuzzleCard({ date, record }: { date: string; record: PuzzleRecord }): JSX.Element {
  const id = useId()
  const tried = useLoad(() => loadDailyTry(record, date), [record, date])
  const { state, action } = describeDailyTry(tried, record.dailies[date]?.repeat)
  return (
    <div class={tried?.solved ? 'card deal done' : 'card deal'} role="group" aria-labelledby={id}>
      <span class="deal-picture">
        <PuzzlePicture puzzle={tried?.puzzle ?? EMBLEM} />
      </span>
      <h3 id={id}>
        <Icon name="puzzle" /> {t().puzzles.daily}
      </h3>
      <p class="deal-state">
        {tried !== undefined && state}{' '}
        {record.dailies[date]?.late && <span class="tag">{t().daily.late}</span>}
      </p>
      <div class="deal-buttons">
        <button
          class={!tried || isOpen(tried) ? 'button primary' : 'button'}
          onClick={() => void playDaily(date)}
        >
          {action}
        </button>
      </div>
    </div>
  )
}
