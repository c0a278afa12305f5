import type { Command, Notice } from '../../electron/shared/contract.ts'
import { dispatch } from '../input/actions.ts'
import { startMode } from '../play/start-game.ts'
import { bridge } from '../state/bridge.ts'
import { go } from '../state/routes.ts'
import { fullscreen } from '../state/settings.ts'
import { t } from '../text/text.ts'
import { hasDialog } from '../ui/dialogs.tsx'
import { exit } from '../ui/exit.ts'
import { toast } from '../ui/toasts.tsx'

const MAX_FILES_NAMED = 3

const opening = () => import('../share/opening.tsx')

function describeNotice(notice: Notice): string {
  const { notices } = t()
  const few = (files: readonly string[]) =>
    files.length > MAX_FILES_NAMED
      ? [...files.slice(0, MAX_FILES_NAMED), notices.more(files.length - MAX_FILES_NAMED)]
      : files
  switch (notice.kind) {
    case 'recovered':
      return notices.recovered(few(notice.files), notice.folder)
    case 'newer-data':
      return notices.newerData(few(notice.files))
    case 'cannot-save':
      return notices.cannotSave[notice.cause]
    case 'saving-again':
      return notices.savingAgain
  }
}

function obey(command: Command): void {
  if (command.kind === 'exit') exit()
  else if (command.kind === 'mute') dispatch({ kind: 'mute' })
  else if (hasDialog.value) return
  else if (command.kind === 'new-game') void startMode(command.mode)
  else if (command.kind === 'show') go(command.screen, {})
  else if (command.kind === 'open') void opening().then(({ openFile }) => openFile())
  else dispatch({ kind: command.kind })
}

/** Hears what comes from outside the page: the main process, and files dropped on the window. */
export function listenToMain(): void {
  bridge.on('away', () => dispatch({ kind: 'away' }))
  bridge.on('fullscreen', (on) => (fullscreen.value = on))
  bridge.on('command', obey)
  bridge.on('notice', (notice) => toast(describeNotice(notice), notice.kind !== 'saving-again'))
  bridge.on('opened', (opened) => void opening().then(({ showOpened }) => showOpened(opened)))
  addEventListener('dragover', (event) => event.preventDefault())
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0]
    if (!file) return
    event.preventDefault()
    void opening().then(({ openDropped }) => openDropped(file))
  })
  addEventListener('unhandledrejection', () => toast(t().problems.unexpected, true))
}
