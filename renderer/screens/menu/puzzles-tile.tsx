import type { JSX } from 'preact'
import { bridge } from '../../state/bridge.ts'
import { isGentle, playerId } from '../../state/players.ts'
import { go } from '../../state/routes.ts'
import { describeRating } from '../../text/describe-puzzle.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'
import { FeatureTile, useAfterLaunch } from './feature-tile.tsx'

export function PuzzlesTile(): JSX.Element {
  const { puzzles } = t()
  const record = useAfterLaunch(() => bridge.call('puzzleRecord', playerId.peek()))
  const isShown = record?.latest && !isGentle.value
  const rating = isShown ? puzzles.ratingOf(describeRating(record.rating)) : puzzles.invitation
  return (
    <FeatureTile
      title={puzzles.title}
      picture={<Icon name="puzzle" />}
      line={record === undefined ? '\u00a0' : rating}
      onClick={() => go('puzzles', {})}
    />
  )
}
