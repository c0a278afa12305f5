import { type RatedPuzzle, puzzleCode } from 'gemfall-core/internal/puzzles'
import { loadBank } from '../play/kinds/puzzle/start.ts'
import { describeGoal } from '../text/describe-puzzle.ts'
import { t } from '../text/text.ts'
import { copy, offerWays } from './sharing.tsx'
import './share.css'

export async function sharePuzzle(puzzle: RatedPuzzle): Promise<void> {
  const { puzzles, share } = t()
  const inBank = (await loadBank()).some(({ id }) => id === puzzle.id)
  const code = puzzleCode(puzzle, inBank)
  const about = (
    <>
      <p>{describeGoal(puzzle)}</p>
      <p class={inBank ? 'game-code' : 'game-code long'}>{code}</p>
      <p>{puzzles.shareHelp}</p>
    </>
  )
  await offerWays(puzzles.shareTitle, about, [[share.copyCode, () => copy(code)]])
}
