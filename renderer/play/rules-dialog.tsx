import { type Deal, isPuzzle } from 'gemfall-core/internal/game'
import { t } from '../text/text.ts'
import { Dialog } from '../ui/dialog.tsx'
import { showDialog } from '../ui/dialogs.tsx'
import { kindOf } from './kinds/kinds.ts'
import './rules-dialog.css'

let close: (() => void) | null = null

/** Shows the rules as this deal's options make them. The same press puts them away. */
export async function toggleRules(deal: Deal): Promise<void> {
  if (close) return close()
  const kind = kindOf(deal)
  await showDialog<never>((answer) => {
    const { common, puzzles } = t()
    close = () => answer(null)
    return (
      <Dialog title={kind.rulesTitle(deal)} wide onDismiss={close}>
        <p class="rules-options">{isPuzzle(deal) ? puzzles.puzzle : kind.describeOptions(deal)}</p>
        <ul class="rules">
          <kind.Rules deal={deal} />
        </ul>
        <div class="buttons">
          <button type="button" class="button primary" onClick={close}>
            {common.close}
          </button>
        </div>
      </Dialog>
    )
  })
  close = null
}
