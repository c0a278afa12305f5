import type { Deletion } from '../../electron/shared/contract.ts'
import { bridge } from '../state/bridge.ts'
import { reloadHousehold } from '../state/players.ts'
import { t } from '../text/text.ts'
import { toast } from './toasts.tsx'

export const DELETING = 'deleting'

export async function putBack({ id, isPlayer, levels }: Deletion): Promise<void> {
  await bridge.call('putBack', id)
  await reloadHousehold()
  const { players, data } = t()
  const said = isPlayer ? players.wasPutBack : levels ? data.levelPutBack : data.wasPutBack
  toast(said, false, { topic: DELETING })
}

/** Says what has been deleted, with a button that puts it back. */
export async function offerUndo(deletion: Deletion, message: string): Promise<void> {
  await reloadHousehold()
  const offer = { label: t().data.putBack, take: () => putBack(deletion) }
  toast(message, 'screen', { topic: DELETING, offer })
}
