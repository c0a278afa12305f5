import type { JSX } from 'preact'
import { MEDALS, type Targets, medalRank } from 'gemfall-core/internal/engine'
import { t } from '../text/text.ts'
import { type Standing, standingOf } from './awards.ts'
import { Medal } from './medal.tsx'
import './medal-bar.css'

/** The targets stand evenly along the bar: to scale, bronze would be a sliver beside diamond. */
function shareOf(score: number, { targets, medal, next }: Standing): number {
  if (!next) return 1
  const from = medal ? targets[medal] : 0
  const part = Math.max(0, (score - from) / (targets[next.medal] - from))
  return (medalRank(medal) + part) / MEDALS.length
}

export function describeStanding({ next }: Standing): string {
  const { medals } = t()
  return next ? medals.toGo(next.points, medals.names[next.medal]) : medals.allWon
}

interface Props {
  readonly score: number
  /** `undefined` while the bots are still playing. */
  readonly targets: Targets | undefined
  readonly assisted: boolean
  /** Puts each target's figure under its medal. */
  readonly figures?: boolean
}

/** The score's bar, marked with the four targets. */
export function MedalBar({ score, targets, assisted, figures }: Props): JSX.Element {
  const { medals, format } = t()
  const standing = targets && standingOf(score, targets)
  const reached = medalRank(standing?.medal)
  const words = standing ? describeStanding(standing) : medals.finding
  const won =
    standing?.medal && medals.picture[assisted ? 'hollow' : 'won'](medals.full[standing.medal])
  const marks = targets
    ? MEDALS.map((medal) => medals.target(medals.names[medal], targets[medal]))
    : []
  return (
    <div
      class="medal-bar"
      role="meter"
      aria-label={medals.title}
      aria-valuemin={0}
      aria-valuemax={targets?.diamond ?? 1}
      aria-valuenow={Math.min(score, targets?.diamond ?? 0)}
      aria-valuetext={won ? `${won}. ${words}` : words}
      title={marks.join('\n')}
      data-medal={standing?.medal}
    >
      <div class="medal-track" style={{ '--share': standing ? shareOf(score, standing) : 0 }}>
        {MEDALS.map((medal, place) => (
          <span key={medal} class={place < reached ? 'medal-mark passed' : 'medal-mark'}>
            <Medal
              medal={medal}
              look={place >= reached ? 'ahead' : assisted ? 'hollow' : 'won'}
              silent
            />
            {figures && <small>{targets ? format.number(targets[medal]) : '…'}</small>}
          </span>
        ))}
      </div>
      <p class="medal-next">{words}</p>
    </div>
  )
}
