import type { JSX } from 'preact'
import { type Goal, MAX_GOALS, sameAim } from 'gemfall-core/internal/rules'
import { LEVEL_LIMITS, goalChoices, withGoal } from 'gemfall-core/internal/workshop'
import { goalArt } from '../../board/art/signs.ts'
import { Picture } from '../../board/mini-board.tsx'
import { nameGoal } from '../../play/kinds/level/goal-words.ts'
import { t } from '../../text/text.ts'
import { IconButton } from '../../ui/buttons.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { showDialog } from '../../ui/dialogs.tsx'
import { Icon } from '../../ui/icon.tsx'
import { Cancel } from '../../workshop/ways.tsx'
import type { Bench } from './bench.ts'
import { Stepper } from './stepper.tsx'

export const POINTS_STEP = 100

/** Asks what the goal at this place is to be, which may be a new one. */
async function chooseGoal(bench: Bench, place: number): Promise<void> {
  const { editor } = t()
  const draft = bench.draft.peek()
  const others = draft.goals.toSpliced(place, 1)
  const old = draft.goals[place]
  const goal = await showDialog<Goal>((answer) => (
    <Dialog title={editor.chooseGoal} wide onDismiss={() => answer(null)}>
      <div class="goal-choices">
        {goalChoices(draft).map((choice, index) => (
          <button
            key={index}
            type="button"
            class="goal-choice button"
            disabled={others.some((other) => sameAim(other, choice))}
            onClick={() => answer(old && sameAim(old, choice) ? null : choice)}
          >
            <Picture art={goalArt(choice)} />
            {nameGoal(choice)}
          </button>
        ))}
      </div>
      <Cancel answer={answer} />
    </Dialog>
  ))
  if (!goal) return
  const next = withGoal(draft, place, goal)
  bench.change(next)
  if (next.colours > draft.colours) bench.tell(editor.moreColours(next.colours))
  // What is missing is then in hand.
  if (goal.kind === 'remove' && next.goals[place]?.count === 0)
    bench.brush.value = { ...bench.brush.peek(), kind: goal.obstacle }
}

export function Goals({ bench }: { bench: Bench }): JSX.Element {
  const { editor, journey, format } = t()
  const draft = bench.draft.value
  const mistakes = bench.mistakes.value
  const put = (place: number, goal: Goal | null, run?: string): void =>
    bench.change(withGoal(bench.draft.peek(), place, goal), run)
  return (
    <div class="editor-goals" role="group" aria-label={journey.goals}>
      <span class="label" aria-hidden="true">
        {journey.goals}
      </span>
      {draft.goals.map((goal, place) => {
        const name = nameGoal(goal)
        const isWrong = mistakes.some((mistake) => mistake.goal === place)
        return (
          <div key={place} class="goal-row" data-wrong={isWrong || undefined}>
            <button
              type="button"
              class="goal-name"
              title={editor.changeGoal}
              onClick={() => void chooseGoal(bench, place)}
            >
              <Picture art={goalArt(goal)} />
              <span>{name}</span>
              {isWrong && <span class="unseen">{editor.mistake}</span>}
            </button>
            {goal.kind === 'remove' ? (
              <span class="goal-count">{format.number(goal.count)}</span>
            ) : (
              <Stepper
                label={name}
                value={goal.count}
                range={LEVEL_LIMITS.count}
                step={goal.kind === 'score' ? POINTS_STEP : 1}
                isWrong={isWrong}
                onChange={(count) => put(place, { ...goal, count }, `goal ${place}`)}
              />
            )}
            <IconButton
              icon="close"
              label={editor.removeGoal(name)}
              onClick={() => put(place, null)}
            />
          </div>
        )
      })}
      {draft.goals.length < MAX_GOALS && (
        <button
          type="button"
          class="add-goal button"
          data-wrong={draft.goals.length === 0 || undefined}
          onClick={() => void chooseGoal(bench, draft.goals.length)}
        >
          <Icon name="plus" />
          {editor.addGoal}
        </button>
      )}
    </div>
  )
}
