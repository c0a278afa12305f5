import {
  BACKUP_HEAD_BYTES,
  MAX_BACKUP_BYTES,
  startsAsBackup,
} from '../../electron/shared/backup-mark.ts'
import type { OpenedBackup } from '../../electron/shared/contract.ts'
import { bridge } from '../state/bridge.ts'
import { loadSettings } from '../state/settings.ts'
import { t } from '../text/text.ts'
import { ask, showFailure } from '../ui/dialogs.tsx'
import { toast } from '../ui/toasts.tsx'

export async function backUp(): Promise<void> {
  const done = await bridge.call('backUp')
  if (done?.ok) toast(t().data.backedUp(done.value.games, done.value.file))
  else if (done) await showFailure(done.error)
}

/** Without an offer, the player is asked for a file. */
export async function restore(offer?: number): Promise<void> {
  const done = await (offer === undefined
    ? bridge.call('restore')
    : bridge.call('restoreOffered', offer))
  if (done?.ok) {
    const { added, known, damaged } = done.value
    loadSettings(await bridge.call('startup'))
    toast(t().data.restored(added, known, damaged), true)
  } else if (done) {
    await showFailure(done.error)
  }
}

export async function offerBackup({ source, offer }: OpenedBackup): Promise<void> {
  const { data, common } = t()
  const agreed = await ask({
    title: data.offerTitle,
    text: (
      <>
        <bdi class="source">{source}</bdi>
        {data.help}
      </>
    ),
    choices: [
      [data.restore, true],
      [common.cancel, false],
    ],
  })
  if (agreed) await restore(offer)
}

/** A dropped file that main should be given, though it may be larger than any replay. */
export async function isBackupFile(file: File): Promise<boolean> {
  if (file.size > MAX_BACKUP_BYTES) return false
  const head = file.slice(0, BACKUP_HEAD_BYTES).bytes()
  return head.then(startsAsBackup, () => false)
}
