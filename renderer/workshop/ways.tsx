import type { JSX } from 'preact'
import { CASUAL_AIMS, LEVEL_DIFFICULTIES } from 'gemfall-core/internal/engine'
import type { LevelDraft } from 'gemfall-core/internal/formats'
import { t } from '../text/text.ts'
import { Dialog } from '../ui/dialog.tsx'
import { showDialog } from '../ui/dialogs.tsx'
import { Icon, type IconName } from '../ui/icon.tsx'
import { makeLevel } from './making.tsx'
import './ways.css'

export function Cancel({ answer }: { answer: (choice: null) => void }): JSX.Element {
  return (
    <div class="buttons">
      <button type="button" class="button" onClick={() => answer(null)}>
        {t().common.cancel}
      </button>
    </div>
  )
}

type Way<T> = readonly [picture: IconName, label: string, value: T]

export function chooseWay<T>(
  title: string,
  ways: readonly Way<T>[],
  help?: string,
): Promise<T | null> {
  return showDialog<T>((answer) => (
    <Dialog title={title} onDismiss={() => answer(null)}>
      {help && <p>{help}</p>}
      <div class="level-ways">
        {ways.map(([icon, label, value]) => (
          <button key={label} type="button" class="button" onClick={() => answer(value)}>
            <Icon name={icon} />
            {label}
          </button>
        ))}
      </div>
      <Cancel answer={answer} />
    </Dialog>
  ))
}

export async function surprise(
  seed: number,
  help: string = t().workshop.surpriseHelp,
): Promise<LevelDraft | null> {
  const { workshop } = t()
  const ways = LEVEL_DIFFICULTIES.map((each): Way<number> => [
    each,
    workshop.difficulties[each],
    CASUAL_AIMS[each],
  ])
  const aim = await chooseWay(workshop.surprise, ways, help)
  return aim === null ? null : makeLevel({ seed, aim })
}
