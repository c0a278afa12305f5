import type { JSX } from 'preact'
import { Page } from '../../ui/page.tsx'

export function Records(): JSX.Element {
  return <Page title="Records">{null}</Page>
}
