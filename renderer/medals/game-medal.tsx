import type { JSX } from 'preact'
import type { Summary } from 'gemfall-core/internal/progress'
import { t } from '../text/text.ts'
import { medalOf } from './awards.ts'
import { Medal } from './medal.tsx'

type Awarded = Pick<Summary, 'id' | 'medal' | 'assists'>

const lookOf = ({ assists }: Awarded): 'hollow' | 'won' => (assists.length > 0 ? 'hollow' : 'won')

/** A finished game's medal, hollow if it was assisted; nothing if it has none. */
export function GameMedal({ game }: { game: Awarded }): JSX.Element | null {
  const medal = medalOf(game)
  return medal ? <Medal medal={medal} look={lookOf(game)} /> : null
}

/** The same in words. */
export function nameMedal(game: Awarded): string | null {
  const medal = medalOf(game)
  const { picture, full } = t().medals
  return medal ? picture[lookOf(game)](full[medal]) : null
}
