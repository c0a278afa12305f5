// The first taste: three swaps with a hand to follow, a cheer, and the way to level 1.

import type { JSX } from 'preact'
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks'
import { COLOURS } from 'gemfall-core/internal/board'
import { GemPicture } from '../../board/mini-board.tsx'
import { whileBusy } from '../../input/busy.ts'
import { Face } from '../../players/face.tsx'
import { sound } from '../../sound/index.ts'
import { player } from '../../state/players.ts'
import { back, goFromMenu, route } from '../../state/routes.ts'
import { t } from '../../text/text.ts'
import { announce } from '../../ui/announce.tsx'
import { IconButton } from '../../ui/buttons.tsx'
import { Icon } from '../../ui/icon.tsx'
import { startGame } from '../../play/start-game.ts'
import { mapDeal } from '../../play/kinds/level/deals.ts'
import type { LiveLesson } from '../../play/kinds/lesson/live-lesson.ts'
import { Score, Ways } from '../../play/kinds/lesson/panel.tsx'
import { notePassed } from '../../play/kinds/lesson/progress.ts'
import './taste.css'

function playFirstLevel(): Promise<void> {
  return whileBusy(async () => {
    notePassed('taste')
    const deal = await mapDeal(1)
    if (deal) await startGame({ deal })
    // Back from its results must not lead to the taste again.
    const { screen, props } = route.peek()
    if (screen === 'game') goFromMenu(screen, props)
  })
}

/** Over the board: the player's own face, in a ring of gems. */
export function Cheer(): JSX.Element {
  return (
    <div class="taste-cheer on-dark" aria-hidden="true">
      {[...COLOURS, ...COLOURS].map((colour, place, all) => (
        <i key={place} style={{ '--turn': `${place / all.length}turn` }}>
          <GemPicture colour={colour} special={null} />
        </i>
      ))}
      {player.value && <Face face={player.value.face} />}
    </div>
  )
}

export function TastePanel({ live }: { live: LiveLesson }): JSX.Element {
  const { common, lessons } = t()
  const { taste } = lessons
  const { isOver } = live
  const step = isOver ? taste.steps.length : live.step.value
  const task = live.forgivenAt.value === step ? taste.forgiven : taste.steps[step]
  const onward = useRef<HTMLButtonElement>(null)
  useLayoutEffect(() => {
    if (!isOver) return
    notePassed('taste')
    sound.cue('record')
    onward.current?.focus()
  }, [isOver])
  useEffect(() => announce(task ?? `${taste.cheer} ${taste.moral}`), [task])
  return (
    <div class="lesson-panel">
      <header>
        <IconButton icon="back" label={common.back} onClick={back} />
        <h1>{taste.title}</h1>
      </header>
      <div class="lesson-places" aria-hidden="true">
        {taste.steps.map((text, place) => (
          <i key={text} class={place < step ? 'passed' : place === step ? 'here' : undefined} />
        ))}
      </div>
      <Score live={live} />
      {isOver ? (
        <div class="card lesson-words passed">
          <h2>{taste.cheer}</h2>
          <p>{taste.moral}</p>
        </div>
      ) : (
        <div class="card lesson-words">
          <p key={task} class="taste-step" aria-current="step">
            {task}
          </p>
          {step === 0 && <Ways diagonals={false} />}
        </div>
      )}
      <div class="buttons">
        <button ref={onward} class={isOver ? 'button primary' : 'button'} onClick={playFirstLevel}>
          {isOver && <Icon name="play" />}
          {isOver ? taste.onward : lessons.skip}
        </button>
      </div>
    </div>
  )
}
