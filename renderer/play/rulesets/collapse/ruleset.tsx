import type { JSX } from 'preact'
import { countTiles, hasGroup } from 'gemfall-core/internal/board'
import type { Figures } from 'gemfall-core/internal/progress'
import { findPar, findPick } from '../../../engine/collapse.ts'
import { t } from '../../../text/text.ts'
import { announce } from '../../../ui/announce.tsx'
import { Figure } from '../../../ui/figure.tsx'
import type { Round } from '../../round.ts'
import type { Ruleset } from '../ruleset.ts'
import { ColoursLeft, warnOfLoneTile } from './colours.tsx'
import { PickControls } from './controls.ts'
import { PickDemonstration } from './demonstration.ts'
import { Ending } from './ending.tsx'
import { review } from './review.ts'
import { CollapseRules } from './rules.tsx'
import { forWatching } from './watching.ts'

function narrate(round: Round): void {
  round.listen({
    events(events) {
      const { speech, game } = t()
      const { score } = round.session.state
      for (const event of events) {
        if (event.kind === 'restore') announce(speech.undone(score))
        if (event.kind === 'wave') announce(speech.pick(event.cleared.length, event.points, score))
        if (event.kind === 'bonus') announce(game.cleared)
      }
    },
    refused: (refusal) =>
      (refusal === 'lone-tile' || refusal === 'blank') && announce(t().speech.noGroup),
  })
}

function BoardsCleared({ figures: { cleared, shareOfPar } }: { figures: Figures }): JSX.Element {
  const { statistics, format } = t()
  return (
    <Figure class="broad" label={statistics.boardsCleared} value={format.number(cleared)}>
      {shareOfPar !== undefined && <small>{statistics.shareOfPar(shareOfPar)}</small>}
    </Figure>
  )
}

export const collapse: Ruleset = {
  realTime: false,
  greatCombo: 12,
  controls: (round) => new PickControls(round),
  narrate,
  describeEnd({ board }) {
    if (hasGroup(board)) return null
    return countTiles(board) === 0 ? t().game.cleared : t().game.noGroups
  },
  isStuck: ({ board }) => countTiles(board) > 0 && !hasGroup(board),
  warn: warnOfLoneTile,
  findHint: (deal, state, _at, signal) => findPick(deal, state, signal),
  findPar: async (deal, signal) => (await findPar(deal, signal)).score,
  demonstrate: (round) => new PickDemonstration(round),
  Overlay: ColoursLeft,
  BoardFigure: ({ state }) => (
    <Figure
      class="combo"
      label={t().game.tilesLeft}
      value={t().format.number(countTiles(state.board))}
    />
  ),
  Rules: CollapseRules,
  Largest: ({ largest }) => (
    <Figure
      class="largest"
      label={t().results.largestGroup}
      value={largest > 0 ? t().format.number(largest) : '–'}
    />
  ),
  Ending,
  Totals: BoardsCleared,
  forWatching,
  review,
}
