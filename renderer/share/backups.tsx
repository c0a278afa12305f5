import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import {
  BACKUP_HEAD_BYTES,
  MAX_BACKUP_BYTES,
  namesBackup,
} from '../../electron/shared/backup-mark.ts'
import type {
  BackedUp,
  BackupFailure,
  OpenedBackup,
  Progress,
  Restored,
} from '../../electron/shared/contract.ts'
import { bridge } from '../state/bridge.ts'
import { reloadHousehold } from '../state/players.ts'
import { home, route } from '../state/routes.ts'
import { language } from '../state/settings.ts'
import { fewFiles } from '../text/few-files.ts'
import { loadLanguage, t } from '../text/text.ts'
import { ask, showFailure } from '../ui/dialogs.tsx'
import { toast } from '../ui/toasts.tsx'
import { ProgressDialog, showUntil } from '../ui/progress-dialog.tsx'

/** Of the restore that is running. */
const progress = signal<Progress | null>(null)
bridge.on('restoring', (now) => (progress.value = now))

function report(failure: BackupFailure): Promise<null> {
  if (failure.kind !== 'folder') return showFailure(failure)
  const { data, problems, common } = t()
  const text = (
    <>
      <bdi class="source">{failure.source}</bdi>
      {data.gamesUnreadable}
    </>
  )
  return ask({ title: problems.title, text, choices: [[common.ok, null]] })
}

function askAboutGaps({ file, missing }: BackedUp): Promise<'beside' | 'replace' | null> {
  const { data, common } = t()
  return ask({
    title: data.gapsTitle,
    text: `${data.lacks(fewFiles(missing))} ${data.mayHaveThem(file)}`,
    choices: [
      [data.keepBoth, 'beside'],
      [data.replace, 'replace'],
      [common.cancel, null],
    ],
  })
}

export async function backUp(): Promise<void> {
  let done = await bridge.call('backUp')
  if (done?.ok && !done.value.written) {
    done = await bridge.call('settleBackup', await askAboutGaps(done.value))
  }
  if (!done) return
  if (!done.ok) {
    await report(done.error)
    return
  }
  const { data } = t()
  const { games, levels, file, missing } = done.value
  const said = data.backedUp(games, file) + (levels > 0 ? ` ${data.withLevels(levels)}` : '')
  if (missing.length === 0) toast(said, false, { topic: 'backup' })
  else
    toast(`${said} ${data.lacks(fewFiles(missing))}`, true, {
      topic: 'backup',
    })
}

function Restoring({ cancel }: { cancel: () => void }): JSX.Element {
  const { data } = t()
  const { share, added } = progress.value ?? { share: 1, added: 0 }
  return (
    <ProgressDialog title={data.restoring} share={share} cancel={cancel}>
      <p>{data.counts.added(added)}</p>
    </ProgressDialog>
  )
}

/** Shows the progress of a restore from when main starts on it. Closing that cancels it. */
async function withProgress<T>(restoring: Promise<T>): Promise<T> {
  const ended = restoring.catch(() => {})
  const show = async (): Promise<void> => {
    const finished = await showUntil(ended, (cancel) => <Restoring cancel={cancel} />)
    if (!finished) await bridge.call('cancelRestore')
  }
  let shown: Promise<void> | undefined
  progress.value = null
  const stop = progress.subscribe((now) => {
    if (now) shown ??= show()
  })
  await ended
  stop()
  await shown
  return restoring
}

function describeRestored(restored: Restored): string {
  const { counts, stopped } = t().data
  const keys = [
    'added',
    'known',
    'puzzles',
    'levels',
    'deleted',
    'deletedPuzzles',
    'deletedLevels',
    'damaged',
    'newer',
    'missing',
  ] as const
  const sentences = keys
    .filter((key) => key === 'added' || key === 'known' || restored[key])
    .map((key) => counts[key](restored[key] ?? 0))
  return [...(restored.stopped ? [stopped[restored.stopped]] : []), ...sentences].join(' ')
}

/** Without an offer, the player is asked for a file. */
export async function restore(offer?: number): Promise<void> {
  // Leaving a game saves it, and its clock does not run behind the restore.
  if (route.peek().screen === 'game') home()
  const done = await withProgress(
    offer === undefined ? bridge.call('restore') : bridge.call('restoreOffered', offer),
  )
  if (!done) return
  if (!done.ok) {
    await report(done.error)
    return
  }
  await reloadHousehold()
  // The backup may have changed the language.
  await loadLanguage(language.value)
  toast(describeRestored(done.value), 'screen', { topic: 'restore' })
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
  // Unlike `text()`, a FileReader honours the byte order mark of UTF-16.
  const reader = new FileReader()
  reader.readAsText(file.slice(0, BACKUP_HEAD_BYTES))
  await new Promise((done) => reader.addEventListener('loadend', done))
  return typeof reader.result === 'string' && namesBackup(reader.result)
}
