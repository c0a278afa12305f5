import type { Deal } from 'gemfall-core/internal/game'
import { useActions } from '../input/actions.ts'
import { t } from '../text/text.ts'
import { Dialog } from '../ui/dialog.tsx'
import { showDialog } from '../ui/dialogs.tsx'
import type { RulesSheet } from './kinds/kind.ts'
import { kindOf } from './kinds/kinds.ts'
import './rules-dialog.css'

let close: (() => void) | null = null

/** Shows the rules as this deal's options make them. The same press puts them away. */
export async function toggleRules(deal: Deal, kind: RulesSheet = kindOf(deal)): Promise<void> {
  if (close) return close()
  await showDialog<never>((answer) => {
    const { common } = t()
    close = () => answer(null)
    return (
      <Dialog title={kind.rulesTitle(deal)} wide onDismiss={close}>
        <p class="rules-options">{kind.describeOptions(deal)}</p>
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
export function useRulesKey(deal: Deal | null, kind?: RulesSheet): void {
  useActions((action) => {
    if (action.kind !== 'rules' || !deal) return false
    void toggleRules(deal, kind)
    return true
  })
}
