import type { JSX } from 'preact'
import { Page } from '../../ui/page.tsx'

export function Collection(): JSX.Element {
  return <Page title="Collection">{null}</Page>
}
