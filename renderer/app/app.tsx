import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { Backdrop } from '../backdrop/backdrop.tsx'
import { crossBoundary, expectScreen, screenArrived } from '../input/actions.ts'
import { whileBusy } from '../input/busy.ts'
import { route } from '../state/routes.ts'
import { look } from '../state/settings.ts'
import { Announcements } from '../ui/announce.tsx'
import { Dialogs } from '../ui/dialogs.tsx'
import { Toasts } from '../ui/toasts.tsx'
import { changeScreen } from './left-as.ts'
import { settingOf } from './scenery.ts'
import { loadScreen } from './screens.tsx'

export function App(): JSX.Element {
  const wanted = route.value
  // The old screen stays until the new one has loaded, so that nothing blinks.
  const [screen, setScreen] = useState<JSX.Element | null>(null)
  useLayoutEffect(() => {
    expectScreen()
    const { body } = document
    body.ariaBusy = 'true'
    void whileBusy(() => loadScreen(wanted)).then((loaded) => {
      if (route.value !== wanted) return
      changeScreen(wanted)
      crossBoundary()
      setScreen(loaded)
      body.ariaBusy = null
      body.dataset.screen = wanted.screen
    })
  }, [wanted])
  useLayoutEffect(() => {
    if (screen) screenArrived()
  }, [screen])
  return (
    <>
      {screen && !look.value.highContrast && <Backdrop {...settingOf(wanted)} />}
      {screen}
      <Dialogs />
      <Toasts />
      <Announcements />
    </>
  )
}
