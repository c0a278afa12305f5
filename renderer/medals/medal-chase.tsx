import type { JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { medalFor, medalRank } from 'gemfall-core/internal/engine'
import type { Deal } from 'gemfall-core/internal/game'
import { sound } from '../sound/index.ts'
import { t } from '../text/text.ts'
import { announce } from '../ui/announce.tsx'
import { MedalBar } from './medal-bar.tsx'
import { useTargets } from './targets.ts'

interface Props {
  readonly deal: Deal
  readonly score: number
  readonly assisted: boolean
  /** Is given the words for a target that has just been passed. */
  readonly onPass: (words: string) => void
}

/** The score's bar in play. Passing a target is an event once: not again after an undo or a break. */
export function MedalChase({ deal, score, assisted, onPass }: Props): JSX.Element | null {
  const targets = useTargets(deal)
  const medal = targets ? medalFor(score, targets) : null
  const celebrated = useRef(score)
  useEffect(() => {
    if (!targets || !medal) return
    if (medalRank(medal) <= medalRank(medalFor(celebrated.current, targets))) return
    celebrated.current = score
    const { medals } = t()
    const words = medals.passed(medals.picture[assisted ? 'hollow' : 'won'](medals.full[medal]))
    sound.cue('medal')
    announce(words)
    onPass(words)
  }, [medal])
  return targets === null ? null : <MedalBar {...{ score, targets, assisted }} />
}
