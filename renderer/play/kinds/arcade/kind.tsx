import { ModeGem } from '../../../board/mode-pictures.tsx'
import { GameMedal } from '../../../medals/game-medal.tsx'
import { t } from '../../../text/text.ts'
import { rulesetOf } from '../../rulesets/rulesets.ts'
import { moodByClock } from '../../soundtrack.ts'
import type { Kind } from '../kind.ts'
import { Best, BoardFigure, Measure, Medals, Score, Watched } from './figures.tsx'
import { lightArcade } from './light.ts'
import { Figures, Outcome, verdictOn } from './results.tsx'

/** A game for its score. The other kinds take from it what they do not do differently. */
export const arcade: Kind = {
  ...lightArcade,
  Panel: ({ live, round }) => (
    <>
      <Score live={live} round={round}>
        <Medals live={live} />
      </Score>
      <Measure live={live} round={round} />
      <BoardFigure round={round} />
      <Best live={live} />
    </>
  ),
  music: moodByClock,
  endHelp: () => t().game.endHelp,
  rulesTitle: (deal) => t().rules.of(lightArcade.title(deal)),
  Rules({ deal }) {
    const { Rules, EndRule } = rulesetOf(deal)
    return (
      <>
        <Rules deal={deal} />
        {EndRule && <EndRule deal={deal} />}
      </>
    )
  },
  useVerdict: verdictOn,
  Outcome,
  Figures,
  Watched,
  row: (game) => ({
    emblem: <ModeGem mode={game.mode} />,
    about: game.code === null ? t().history.boardFile : lightArcade.describeOptions(game),
    award: <GameMedal game={game} />,
  }),
}
