import type { OfKind } from 'gemfall-core/internal/game'
import { t } from '../../../text/text.ts'

export function levelTitle({ level }: Pick<OfKind, 'level'>): string {
  return t().journey.level(level?.number)
}

export function levelName({ level }: Pick<OfKind, 'level'>): string {
  return level ? t().levels.name(level) : ''
}
