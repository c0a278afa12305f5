import type { JSX } from 'preact'
import { COLOURS } from 'gemfall-core/internal/board'
import type { Deal } from 'gemfall-core/internal/game'
import { FIRST_MEAN_STAGE, SEVENTH_COLOUR_STAGE, hasFewSwaps } from 'gemfall-core/internal/rules'
import { Diagram } from '../../../board/diagram.tsx'
import { t } from '../../../text/text.ts'
import { announce } from '../../../ui/announce.tsx'
import { Figure } from '../../../ui/figure.tsx'
import { MatchRules } from '../../rulesets/match/rules.tsx'
import { inPoints } from '../../rulesets/review.ts'
import { Rule } from '../../rulesets/rule.tsx'
import { Best, BoardFigure, Medals, Score } from '../arcade/figures.tsx'
import { arcade } from '../arcade/kind.tsx'
import { Figures } from '../arcade/results.tsx'
import type { InPlay, Kind, MomentProps } from '../kind.ts'
import { lightClassic } from './light.ts'
import { NewStage } from './new-stage.tsx'
import { FewSwaps } from './overlays.tsx'
import { Reach, StageFigure, StageReached } from './stage.tsx'

function narrate({ round }: InPlay): undefined {
  const tell = (): void => {
    const { state } = round.session
    if (state.settled && hasFewSwaps(state))
      announce(`${t().stages.fewSwaps(state.swapsOpen ?? 0)}.`)
  }
  tell()
  round.listen({
    events(events) {
      if (events.some(({ kind }) => kind === 'stuck')) announce(t().journey.stuck)
      else tell()
    },
  })
}

function ClassicRules({ deal }: { deal: Deal }): JSX.Element {
  const { rules } = t().stages
  return (
    <>
      <Rule picture={<Diagram rows="1234/5671" />}>
        <strong>{rules.ends}</strong> {rules.advice} {deal.options.specials && rules.keepWild}
      </Rule>
      <Rule picture={<b>×2 ×3</b>}>{rules.multiplies}</Rule>
      <Rule picture={<Diagram rows={String(COLOURS.length)} />}>
        {rules.harder(SEVENTH_COLOUR_STAGE, FIRST_MEAN_STAGE)}
      </Rule>
      <MatchRules deal={deal} />
    </>
  )
}

function Standing(moment: MomentProps): JSX.Element {
  const { stages, format } = t()
  return (
    <>
      <StageReached {...moment} />
      <Figure label={stages.swapsOpen} value={format.number(moment.state.swapsOpen ?? 0)} />
    </>
  )
}

/** A game for its score, which lasts for as long as there is a move. */
export const classic: Kind = {
  ...arcade,
  // The same risk is run anew at each move, so a sum would mislead.
  review: { measure: () => ({ ...inPoints('aboutClassic'), habitCost: () => '' }) },
  ...lightClassic,
  Panel: ({ live, round }) => (
    <>
      <Score live={live} round={round}>
        <Medals live={live} />
      </Score>
      <StageFigure round={round} gain={(stage) => `×${stage}`} />
      <BoardFigure round={round} />
      <Best live={live} />
    </>
  ),
  Overlay: ({ live }) => (
    <>
      <FewSwaps live={live} />
      <NewStage round={live.round} gain={t().stages.multiplier} />
    </>
  ),
  listen: narrate,
  music: ({ state }) => (hasFewSwaps(state.value) ? 'sparse' : 'stately'),
  // Long enough to see that there really is no move.
  parting: () => ({ lookMs: 2200, gems: 'drop' }),
  Rules: ClassicRules,
  Watched: StageReached,
  Standing,
  Figures: (ended) => (
    <Figures {...ended}>
      <Reach {...ended} />
    </Figures>
  ),
}
