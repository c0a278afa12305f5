import type { JSX } from 'preact'
import { t } from '../../text/text.ts'
import { Page } from '../../ui/page.tsx'

export function Workshop(): JSX.Element {
  return <Page title={t().workshop.title}>{null}</Page>
}
