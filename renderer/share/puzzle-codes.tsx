import { type RatedPuzzle, puzzleCode } from 'gemfall-core/internal/puzzles'
import { loadBank } from '../play/kinds/puzzle/start.ts'
import { describeGoal } from '../text/describe-puzzle.ts'
import { t } from '../text/text.ts'
import { Dialog } from '../ui/dialog.tsx'
import { showDialog } from '../ui/dialogs.tsx'
import { copy } from './sharing.tsx'
import './share.css'

export async function sharePuzzle(puzzle: RatedPuzzle): Promise<void> {
  const { puzzles, share, common } = t()
  const inBank = (await loadBank()).some(({ id }) => id === puzzle.id)
  const code = puzzleCode(puzzle, inBank)
  const wanted = await showDialog<true>((answer) => (
    <Dialog title={puzzles.shareTitle} onDismiss={() => answer(null)}>
      <p>{describeGoal(puzzle)}</p>
      <p class={inBank ? 'game-code' : 'game-code long'}>{code}</p>
      <p>{puzzles.shareHelp}</p>
      <div class="buttons">
        <button class="button primary" onClick={() => answer(true)}>
          {share.copyCode}
        </button>
        <button class="button" onClick={() => answer(null)}>
          {common.close}
        </button>
      </div>
    </Dialog>
  ))
  if (wanted) await copy(code)
}
