import type { Refusal } from 'gemfall-core/internal/rules'
import { sound } from '../sound/index.ts'
import { t } from '../text/text.ts'
import { announce } from '../ui/announce.tsx'
import type { Round, Source } from './round.ts'

function tellRefusal(refusal: Refusal): void {
  const { noMatch, noGroup } = t().speech
  if (refusal === 'no-match') announce(noMatch)
  else if (refusal === 'lone-tile' || refusal === 'blank') announce(noGroup)
  else return
  sound.cue('knock')
}

/** The sounds of a board that has no narrator or soundtrack of its own. */
export function playAloud(round: Round<Source>): () => void {
  return round.listen({
    events: (events, time) => sound.events(events, time, round.view.size),
    refused: tellRefusal,
  })
}
