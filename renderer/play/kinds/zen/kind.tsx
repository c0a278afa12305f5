import type { JSX } from 'preact'
import type { Deal } from 'gemfall-core/internal/game'
import { stageNumber } from 'gemfall-core/internal/rules'
import { t } from '../../../text/text.ts'
import { Figure } from '../../../ui/figure.tsx'
import { MatchRules } from '../../rulesets/match/rules.tsx'
import { Rule } from '../../rulesets/rule.tsx'
import { Score } from '../arcade/figures.tsx'
import { arcade } from '../arcade/kind.tsx'
import { verdictOn } from '../arcade/results.tsx'
import { NewStage } from '../classic/new-stage.tsx'
import { Reach, StageFigure, StageReached } from '../classic/stage.tsx'
import type { Kind, OutcomeProps } from '../kind.ts'
import { lightZen, placeOf } from './light.ts'
import './panel.css'

const gain = (stage: number): string => t().stages.places[placeOf(stage)]

function ZenRules({ deal }: { deal: Deal }): JSX.Element {
  const { rules } = t().stages
  return (
    <>
      <Rule picture={<b>∞</b>}>
        <strong>{rules.endless}</strong> {rules.scenery}
      </Rule>
      <MatchRules deal={deal} />
    </>
  )
}

function Outcome({ bestMove, ...ended }: OutcomeProps): JSX.Element {
  const { common, results, format } = t()
  const { score } = ended.finished.summary
  return (
    <>
      <div class="results-hero">
        <Figure class="final" label={common.score} value={format.number(score)} />
        {bestMove}
      </div>
      {ended.recorded ? (
        <div class="results-figures">
          <Reach {...ended} />
        </div>
      ) : (
        <p class="remark">{results.notRecorded}</p>
      )}
    </>
  )
}

/** A game with no end, in which nothing is judged. */
export const zen: Kind = {
  ...arcade,
  ...lightZen,
  Panel: ({ live, round }) => (
    <>
      <StageFigure round={round} gain={gain} />
      <Score live={live} round={round} />
    </>
  ),
  Overlay: ({ live }) => <NewStage round={live.round} gain={gain} />,
  music: ({ state }) => placeOf(stageNumber(state.value)),
  endHelp: () => t().stages.keptInHistory,
  Rules: ZenRules,
  useVerdict: (ended) => ({ ...verdictOn(ended), caption: lightZen.title(ended.game.replay.deal) }),
  Outcome,
  Figures: undefined,
  Watched: StageReached,
  row: (game, player) => ({
    ...arcade.row(game, player),
    about: t().stages.numbered(game.stage ?? 1),
  }),
}
