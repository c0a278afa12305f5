import type { JSX } from 'preact'
import { draftBoard } from 'gemfall-core/internal/formats'
import { MiniBoard } from '../../board/mini-board.tsx'
import type { Screens } from '../../state/routes.ts'
import { Page } from '../../ui/page.tsx'

export function Editor({ level: { draft } }: Screens['editor']): JSX.Element {
  return (
    <Page title={draft.level.name}>
      <MiniBoard board={draftBoard(draft)} />
    </Page>
  )
}
