import type { JSX } from 'preact'
import { Page } from '../../ui/page.tsx'

export function PuzzleHistory(): JSX.Element {
  return <Page title="PuzzleHistory">{null}</Page>
}
