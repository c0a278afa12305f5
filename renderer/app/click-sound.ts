import { sound } from '../sound/index.ts'

export function soundClicks(): void {
  addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('button, .switch')) sound.cue('click')
  })
}
