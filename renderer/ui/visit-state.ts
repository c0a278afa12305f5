import { type Signal, signal } from '@preact/signals'
import { useState } from 'preact/hooks'
import { type Route, route } from '../state/routes.ts'

/** Makes a hook for a screen's state that is still there when Back leads to the same visit again. */
export function visitState<T>(initial: () => T): () => [T, (change: Partial<T>) => void] {
  const visits = new WeakMap<Route, Signal<T>>()
  const ofThisVisit = (): Signal<T> => {
    const state = visits.get(route.peek()) ?? signal(initial())
    visits.set(route.peek(), state)
    return state
  }
  return () => {
    const [state] = useState(ofThisVisit)
    return [state.value, (change) => void (state.value = { ...state.peek(), ...change })]
  }
}
