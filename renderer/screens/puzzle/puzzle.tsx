import type { JSX } from 'preact'
import { useActions } from '../../input/actions.ts'
import { PuzzlePanel, PuzzleTable, useVisit } from '../../play/kinds/puzzle/panel.tsx'
import { puzzleRules } from '../../play/kinds/puzzle/rules.tsx'
import { useRulesKey } from '../../play/rules-dialog.tsx'
import { showStoredGame } from '../../play/show-game.ts'
import { sharePuzzle } from '../../share/puzzle-codes.tsx'
import type { Screens } from '../../state/routes.ts'

export function PuzzleScreen(opened: Screens['puzzle']): JSX.Element {
  const visit = useVisit(opened)
  const { live } = visit
  useRulesKey(live.deal, puzzleRules)
  useActions((action) => live.steer(action))
  return (
    <main class="puzzle">
      <PuzzlePanel
        {...visit}
        onShare={() => void sharePuzzle(live.puzzle)}
        onSeeGame={({ game, move }) => void showStoredGame(game, 'viewer', move)}
      />
      <PuzzleTable {...visit} />
    </main>
  )
}
