import { bridge } from '../state/bridge.ts'
import { playerName } from '../state/players.ts'
import { go, home } from '../state/routes.ts'
import { dismissDialogs } from './dialogs.tsx'

export function exit(): void {
  void dismissDialogs()
  if (playerName.value) {
    go('goodbye', {})
  } else {
    home()
    void bridge.call('quit')
  }
}
