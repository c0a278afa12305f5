import { bridge } from '../state/bridge.ts'
import { go, home } from '../state/routes.ts'
import { settings } from '../state/settings.ts'
import { dismissDialogs } from './dialogs.tsx'

export function exit(): void {
  void dismissDialogs()
  if (settings.value.name) {
    go('goodbye', {})
  } else {
    home()
    void bridge.call('quit')
  }
}
