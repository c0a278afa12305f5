import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { crossBoundary } from '../input/actions.ts'
import { Announcements } from './announce.tsx'
import { Dialogs } from './dialogs.tsx'
import { route } from './routes.ts'
import { loadScreen } from './screens.tsx'
import { Toasts } from './toasts.tsx'

export function App(): JSX.Element {
  const wanted = route.value
  // The old screen stays until the new one has loaded, so that nothing blinks.
  const [screen, setScreen] = useState<JSX.Element | null>(null)
  useLayoutEffect(() => {
    crossBoundary()
    void loadScreen(wanted).then((loaded) => route.value === wanted && setScreen(loaded))
  }, [wanted])
  return (
    <>
      {screen}
      <Dialogs />
      <Toasts />
      <Announcements />
    </>
  )
}
