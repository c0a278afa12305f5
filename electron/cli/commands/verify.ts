import {
  type Outcome,
  type SharedGame,
  seatName,
  seatsOf,
  winnerOf,
} from 'gemfall-core/internal/game'
import { type BySide, MODES, SIDES, type Side, otherSide } from 'gemfall-core/internal/rules'
import type { Arguments } from '../arguments.ts'
import { UsageError, forEachInput } from '../failure.ts'
import { loadReplay } from '../input-files.ts'
import { withCheckedPlace } from '../making.ts'
import { findMedal } from '../medals.ts'
import { plural, print, printJson, printable } from '../output.ts'
import { levelTitle } from '../terminal/kinds/level.ts'

/** Such as `Ann 1200, Pip 900: Ann wins`. */
function describeDuel(game: SharedGame, outcome: Outcome, scores: BySide<number>): string {
  const names = seatsOf(game).map((seat) => printable(seatName(seat)))
  // A bot may play itself.
  const name = (side: Side): string =>
    (names[0] !== names[1] && names[side]) || (side === 0 ? 'the opener' : 'the other side')
  const score = (side: Side): string => {
    const start = game.replay.deal.headStart?.[side]
    return `${name(side)} ${scores[side]}${start ? ` (with a head start of ${start})` : ''}`
  }
  const winner = winnerOf(game, outcome)
  const verdict =
    winner === null
      ? outcome.complete
        ? 'a draw'
        : 'unfinished'
      : `${name(winner)} wins${outcome.complete ? '' : `, as ${name(otherSide(winner))} gave up`}`
  return `${SIDES.map(score).join(', ')}: ${verdict}`
}

export async function run({ operands, flags }: Arguments): Promise<void> {
  if (operands.length === 0) throw new UsageError('verify needs a replay file')
  await forEachInput(operands, async (file) => {
    const { game, outcome } = loadReplay(file)
    const { deal, moves } = game.replay
    const { score, won, stars, stage, scores } = outcome
    const carried = deal.carried?.score
    if (flags.has('json'))
      return printJson({
        file,
        mode: deal.mode,
        score,
        medal: findMedal(deal, score),
        ...(deal.level && { won, stars }),
        stage,
        carried,
        ...(scores && { scores, winner: winnerOf(game, outcome) }),
      })
    const { level } = await withCheckedPlace(deal)
    const what = level
      ? `${levelTitle(level)}, ${won ? `won with ${plural(stars ?? 1, 'star')}` : 'not won'}`
      : `${MODES[deal.mode].title}${stage ? `, stage ${stage}` : ''}`
    const title = `${what}${game.assists.length > 0 ? ' (assisted)' : ''}`
    const from = `${carried ? `an unchecked ${carried} carried over and ` : ''}its ${plural(moves.length, 'move')}`
    const result = scores
      ? `${describeDuel(game, outcome, scores)}. The scores follow`
      : `score ${score}, which follows`
    print(`${printable(file)}: ${title}, ${result} from ${from}`)
  })
}
