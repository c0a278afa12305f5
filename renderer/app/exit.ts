import { bridge } from './bridge.ts'
import { dismissDialogs } from './dialogs.tsx'
import { go, home } from './routes.ts'
import { settings } from './settings.ts'

export function exit(): void {
  void dismissDialogs()
  if (settings.value.name) {
    go('goodbye', {})
  } else {
    home()
    void bridge.call('quit')
  }
}
