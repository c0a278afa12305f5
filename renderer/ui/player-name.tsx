import type { JSX } from 'preact'
import { t } from '../text/text.ts'

/** Isolated, so that a right-to-left name does not reorder the text around it. */
export function PlayerName({ name }: { name: string }): JSX.Element {
  return <bdi>{name || t().common.anonymous}</bdi>
}

/** The same isolation, for a name inside a sentence. */
export function isolated(name: string): string {
  return /[^ -\u058f]/.test(name) ? `\u2068${name}\u2069` : name || t().common.anonymous
}
