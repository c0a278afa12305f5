import type { Command, Notice } from '../../electron/shared/contract.ts'
import { dispatch } from '../input/actions.ts'
import { isBusy, whileBusy } from '../input/busy.ts'
import { startMode } from '../play/start-game.ts'
import { bridge } from '../state/bridge.ts'
import { reloadHousehold } from '../state/players.ts'
import { go, goFromMenu } from '../state/routes.ts'
import { fullscreen } from '../state/settings.ts'
import { fewFiles } from '../text/few-files.ts'
import { t } from '../text/text.ts'
import { hasDialog } from '../ui/dialogs.tsx'
import { exit } from '../ui/exit.ts'
import { toast } from '../ui/toasts.tsx'

let loading: Promise<typeof import('../share/opening.tsx')> | undefined
/** One promise for all, so that main's signals are heard in their order. */
const opening = () => (loading ??= import('../share/opening.tsx'))

function describeNotice(notice: Notice): string {
  const { notices } = t()
  switch (notice.kind) {
    case 'recovered':
      return notices.recovered(fewFiles(notice.files), notice.folder)
    case 'newer-data':
      return notices.newerData(fewFiles(notice.files))
    case 'unreadable':
    case 'incomplete':
    case 'replaced':
      return notices[notice.kind](fewFiles(notice.files))
    case 'reading-again':
      return notices.readingAgain[notice.after]
    case 'unfinished-restore':
      return notices.unfinishedRestore(notice.source)
    case 'cannot-save':
      return notices.cannotSave[notice.cause]
    case 'saving-again':
      return notices.savingAgain
  }
}

/** The end of a trouble takes the notice of it away. */
function topicOf(notice: Notice): string {
  const { kind } = notice
  if (kind === 'reading-again') return notice.after
  if (kind === 'unreadable' || kind === 'incomplete') return kind
  return kind === 'cannot-save' || kind === 'saving-again' ? 'saving' : JSON.stringify(notice)
}

function showNotice(notice: Notice): void {
  const { kind } = notice
  const stays = kind !== 'saving-again' && kind !== 'reading-again'
  toast(describeNotice(notice), stays, { topic: topicOf(notice) })
}

function show(screen: Extract<Command, { kind: 'show' }>['screen']): void {
  // A try from the editor would take the place of any results before it in the trail.
  if (screen === 'workshop') goFromMenu(screen, {})
  else if (screen === 'settings' || screen === 'about') go(screen, {})
  else go('records', { page: screen })
}

function obey(command: Command): void {
  if (command.kind === 'exit') exit()
  else if (command.kind === 'mute') dispatch({ kind: 'mute' })
  else if (hasDialog.value || isBusy()) return
  else if (command.kind === 'new-game') void startMode(command.mode)
  else if (command.kind === 'show') show(command.screen)
  else if (command.kind === 'open') void whileBusy(async () => (await opening()).openFile())
  else dispatch({ kind: command.kind })
}

/** Hears what comes from outside the page: the main process, and files dropped on the window. */
export function listenToMain(): void {
  bridge.on('away', () => dispatch({ kind: 'away' }))
  bridge.on('fullscreen', (on) => (fullscreen.value = on))
  bridge.on('command', obey)
  bridge.on('notice', showNotice)
  bridge.on('changed', () => void reloadHousehold())
  bridge.on('opening', (share) => void opening().then(({ showOpening }) => showOpening(share)))
  bridge.on('opened', (opened) => void whileBusy(async () => (await opening()).showOpened(opened)))
  addEventListener('dragover', (event) => event.preventDefault())
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0]
    if (!file) return
    event.preventDefault()
    if (!bridge.handOver(file)) void whileBusy(async () => (await opening()).openDropped(file))
  })
  addEventListener('unhandledrejection', () => toast(t().problems.unexpected, true))
}
