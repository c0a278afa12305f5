import type { JSX } from 'preact'
import { go } from '../state/routes.ts'

/** The reward that is nearest, as one button that leads to the collection. */
export function NextReward(): JSX.Element | null {
  return <button class="button next-reward" onClick={() => go('collection', {})} />
}
