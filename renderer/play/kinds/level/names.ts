import type { OfKind } from 'gemfall-core/internal/game'
import { levelDay, mapNumber } from 'gemfall-core/internal/progress'
import { nameDate } from '../../../text/dates.ts'
import { t } from '../../../text/text.ts'

/** `Level 61`; or `Daily level`, which is never shown without its date. */
export function levelHeading(game: Pick<OfKind, 'level'>): readonly [title: string, date?: string] {
  const { journey, madeLevels, format } = t()
  const day = levelDay(game)
  return day
    ? [madeLevels.daily, nameDate(day, 'short', format.locale)]
    : [journey.level(mapNumber(game))]
}

export function levelTitle(game: Pick<OfKind, 'level'>): string {
  return levelHeading(game).join(' · ')
}

export function levelName({ level }: Pick<OfKind, 'level'>): string {
  return level ? t().levels.name(level) : ''
}
