import type { JSX } from 'preact'
import { go } from '../../state/routes.ts'
import { settings } from '../../state/settings.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'
import { FeatureTile, useAfterLaunch } from './feature-tile.tsx'

export function PuzzlesTile(): JSX.Element {
  const { puzzles } = t()
  const name = settings.value.name ?? ''
  const standing = useAfterLaunch(
    async () => (await import('../../play/puzzles.ts')).loadStanding(),
    [name],
  )
  const rating = standing ? puzzles.ratingOf(standing) : puzzles.invitation
  return (
    <FeatureTile
      title={puzzles.title}
      picture={<Icon name="puzzle" />}
      line={standing === undefined ? '\u00a0' : rating}
      onClick={() => go('puzzles', {})}
    />
  )
}
