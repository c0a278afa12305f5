import { useComputed } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { type Action, useActions } from '../../input/actions.ts'
import { PauseDialog, RushPanel, runOfThisVisit } from '../../play/kinds/puzzle/rush-panel.tsx'
import { RushResult } from '../../play/kinds/puzzle/rush-result.tsx'
import { LAST_SECONDS } from '../../play/soundtrack.ts'
import type { RushRun } from '../../play/kinds/puzzle/rush-run.ts'
import { Table } from '../../play/kinds/puzzle/table.tsx'
import { puzzleRules } from '../../play/kinds/puzzle/rules.tsx'
import { useRulesKey } from '../../play/rules-dialog.tsx'
import type { Screens } from '../../state/routes.ts'
import { hasDialog } from '../../ui/dialogs.tsx'

function steer(run: RushRun, action: Action): boolean {
  if (run.ending.peek()) return false
  if (action.kind === 'away') run.paused.value = true
  else if (action.kind === 'pause') run.paused.value = hasDialog.peek() || !run.paused.peek()
  else if (run.live.peek().steer(action)) return true
  else if (action.kind === 'back') run.paused.value = true
  else return false
  return true
}

function Running(props: Screens['rush']): JSX.Element {
  const run = useMemo(() => runOfThisVisit(props), [])
  const live = run.live.value
  const paused = run.paused.value
  const isLate = useComputed(() => run.secondsLeft.value <= LAST_SECONDS)
  const asking = hasDialog.value
  useRulesKey(run.ending.value ? null : live.deal, puzzleRules)
  useActions((action) => steer(run, action))
  useLayoutEffect(() => () => run.end('ended'), [])
  useLayoutEffect(() => {
    if (asking) run.paused.value = true
  }, [asking])

  if (run.ending.value) return <RushResult {...props} rush={run.rush.value} run={run} />
  return (
    <main class="puzzle rush" data-hurry={isLate.value || undefined}>
      <RushPanel run={run} record={props.record} />
      <Table live={live} covered={paused} />
      {paused && !asking && <PauseDialog run={run} />}
    </main>
  )
}

export function RushScreen(props: Screens['rush']): JSX.Element {
  return props.past ? <RushResult {...props} rush={props.past} /> : <Running {...props} />
}
