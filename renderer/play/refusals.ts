import type { Refusal } from 'gemfall-core/internal/rules'
import { sound } from '../sound/index.ts'
import { t } from '../text/text.ts'
import { announce } from '../ui/announce.tsx'

/** For a board with no narrator or soundtrack of its own. */
export function tellRefusal(refusal: Refusal): void {
  const { noMatch, noGroup } = t().speech
  if (refusal === 'no-match') announce(noMatch)
  else if (refusal === 'lone-tile' || refusal === 'blank') announce(noGroup)
  else return
  sound.cue('knock')
}
