import { bridge } from './bridge.ts'
import { go, home } from './routes.ts'
import { settings } from './settings.ts'

export function exit(): void {
  if (settings.value.name) {
    go('goodbye', {})
  } else {
    home()
    void bridge.call('quit')
  }
}
