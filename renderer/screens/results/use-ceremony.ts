import type { RefObject } from 'preact'
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Finished } from '../../../electron/shared/contract.ts'
import { useActions } from '../../input/actions.ts'

/** A last frantic click or key must not dismiss the results. */
const GUARD_MS = 1000

/** Coming back from a review is not a second celebration. */
const greeted = new WeakSet<object>()

/** Runs whatever is being celebrated to its end. */
function skipCeremony(): void {
  for (const animation of document.querySelector('.results')?.getAnimations({ subtree: true }) ??
    [])
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish()
}

interface Ceremony {
  /** These results are being seen for the first time. */
  readonly first: boolean
  /** The buttons may be used. */
  readonly ready: boolean
  /** For the button that gets the focus then. */
  readonly primary: RefObject<HTMLButtonElement | null>
}

/** What all results have in common: a celebration that any key skips, and a way on and back. */
export function useCeremony(finished: Finished, goOn: () => unknown, goBack: () => void): Ceremony {
  const [first] = useState(!greeted.has(finished))
  const [ready, setReady] = useState(!first)
  const primary = useRef<HTMLButtonElement>(null)
  useEffect(() => {
    greeted.add(finished)
    const timer = setTimeout(() => setReady(true), GUARD_MS)
    addEventListener('keydown', skipCeremony)
    return () => {
      clearTimeout(timer)
      removeEventListener('keydown', skipCeremony)
    }
  }, [])
  useLayoutEffect(() => primary.current?.focus(), [ready])
  useActions(({ kind }) => {
    if (kind !== 'away') skipCeremony()
    if (!ready) return kind === 'confirm' || kind === 'back'
    if (kind === 'back') goBack()
    else if (kind === 'confirm' && document.activeElement === document.body) goOn()
    else return false
    return true
  })
  return { first, ready, primary }
}
