import type { Deal } from 'gemfall-core/internal/game'
import { useActions } from '../input/actions.ts'
import { t } from '../text/text.ts'
import { Dialog } from '../ui/dialog.tsx'
import { showDialog } from '../ui/dialogs.tsx'
import { kindOf } from './kinds/kinds.ts'
import './rules-dialog.css'

let close: (() => void) | null = null

/**
 * Shows the rules as this deal's options make them. The same press puts them away. `about` is shown
 * in place of the options.
 */
export async function toggleRules(deal: Deal, about?: string): Promise<void> {
  if (close) return close()
  const kind = kindOf(deal)
  await showDialog<never>((answer) => {
    const { common } = t()
    close = () => answer(null)
    return (
      <Dialog title={kind.rulesTitle(deal)} wide onDismiss={close}>
        <p class="rules-options">{about ?? kind.describeOptions(deal)}</p>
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

/** Gives a screen the rules key, while it has a deal. */
export function useRulesKey(deal: Deal | null, about?: string): void {
  useActions(({ kind }) => {
    if (kind !== 'rules' || !deal) return false
    void toggleRules(deal, about)
    return true
  })
}
