import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import {
  type Key,
  type KeyUse,
  bindingOf,
  boundUses,
  fixedUse,
  rebound,
} from '../input/bindings.ts'
import { changeSettings, settings } from '../state/settings.ts'
import { t } from '../text/text.ts'
import { Dialog } from './dialog.tsx'
import { showDialog } from './dialogs.tsx'
import { labelOfKey, labelOfUse, nameOfUse } from './key-labels.ts'

/** These work the dialog, or are only ever held. */
const PASSED_ON = /^(Arrow\w+|Enter|Escape|Tab|Shift|Control|Alt|AltGraph|Meta|\w+Lock)$/

function ChooseKey({ use, close }: { use: KeyUse; close: () => void }): JSX.Element {
  const { keys, common } = t()
  const own = settings.value.keys
  const [taken, setTaken] = useState<Key | null>(null)
  const holdersOf = (key: Key): KeyUse[] => {
    const holders = boundUses(own, key)
    return holders.includes(use) ? [] : holders
  }
  const bind = (key: Key | null): void => {
    changeSettings({ keys: rebound(own, use, key) })
    close()
  }
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const { key, code, ctrlKey, metaKey, altKey } = event
      if (!code || PASSED_ON.test(key) || ctrlKey || metaKey || altKey) return
      event.preventDefault()
      event.stopImmediatePropagation()
      if (event.repeat) return
      if (fixedUse(event) || holdersOf(event).length > 0) setTaken({ key, code })
      else bind(event)
    }
    addEventListener('keydown', hear, true)
    return () => removeEventListener('keydown', hear, true)
  }, [])
  const fixed = taken && fixedUse(taken)
  const [holder, ...others] = taken && !fixed ? holdersOf(taken) : []
  const name = taken && labelOfKey(fixed && taken.key === '?' ? '?' : taken.code)
  return (
    <Dialog title={keys.pressFor(nameOfUse(use))} onDismiss={close}>
      <p role="status">
        {name && fixed && keys.fixed(name, nameOfUse(fixed))}
        {name && holder && (
          <>
            {keys.taken(name, [holder, ...others].map(nameOfUse))}{' '}
            {keys.exchange(nameOfUse(holder), labelOfUse(use))}
          </>
        )}
        {!taken && keys.always}
      </p>
      <div class="buttons">
        {holder && (
          <button class="button primary" ref={focus} onClick={() => bind(taken)}>
            {keys.take}
          </button>
        )}
        <button class="button" onClick={close}>
          {common.cancel}
        </button>
        {bindingOf(own, use) !== '' && (
          <button class="button" onClick={() => bind(null)}>
            {keys.none}
          </button>
        )}
      </div>
    </Dialog>
  )
}

const focus = (button: HTMLElement | null): void => button?.focus()

export async function chooseKey(use: KeyUse): Promise<void> {
  await showDialog<null>((answer) => <ChooseKey use={use} close={() => answer(null)} />)
}
