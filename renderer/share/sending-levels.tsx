import {
  type LevelDraft,
  draftBoard,
  levelCode,
  mistakesIn,
  readLevelCode,
  tidyLevel,
} from 'gemfall-core/internal/formats'
import { MiniBoard } from '../board/mini-board.tsx'
import { bridge } from '../state/bridge.ts'
import { t } from '../text/text.ts'
import { ask } from '../ui/dialogs.tsx'
import { isolated } from '../ui/player-name.tsx'
import { copy, offerWays, tellWritten } from './sharing.tsx'
import './share.css'

/** Offers a level's code, by itself or in a message, and its file. */
export async function sendLevel(given: LevelDraft): Promise<void> {
  const { levelCodes, levels, share, common } = t()
  const draft = tidyLevel(given)
  if (mistakesIn(draft).length > 0) {
    await ask({ title: levelCodes.title, text: levelCodes.unfit, choices: [[common.ok, null]] })
    return
  }
  const [code, board, name] = [levelCode(draft), draftBoard(draft), levels.name(draft.level)]
  const arrives = readLevelCode(code)
  const kept = arrives.ok ? arrives.value.level.name : ''
  const message = [`💎 Gemfall · ${name}`, levelCodes.message, code].join('\n')
  const save = async (): Promise<void> => tellWritten(await bridge.call('exportLevel', draft))
  const about = (
    <>
      <div class="sent-level">
        <div class="on-tray">
          <MiniBoard board={board} />
        </div>
        <div>
          <p class="sent-level-name">
            <bdi>{name}</bdi>
          </p>
          <p class="level-code">{code}</p>
        </div>
      </div>
      <p>
        {kept.length < draft.level.name.length
          ? levelCodes.shortened(isolated(kept))
          : levelCodes.help}
      </p>
    </>
  )
  await offerWays(levelCodes.title, about, [
    [levelCodes.copyMessage, () => copy(message)],
    [share.copyCode, () => copy(code)],
    [levelCodes.save, save],
  ])
}
