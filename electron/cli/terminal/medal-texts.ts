import { MEDALS, type Medal, type Targets } from 'gemfall-core/internal/engine'
import type { Standing } from './chase.ts'
import { metal } from './style.ts'

export function medalName(medal: Medal): string {
  return metal(medal, medal.charAt(0).toUpperCase() + medal.slice(1))
}

export function describeTargets(targets: Targets): string {
  return `Medals: ${MEDALS.map((medal) => `${medalName(medal)} ${targets[medal]}`).join(', ')}`
}

/** Such as `Silver, 340 to Gold`. */
export function describeStanding({ medal, next }: Standing): string {
  const toGo = next && `${next.points} to ${medalName(next.medal)}`
  return [medal && medalName(medal), toGo].filter(Boolean).join(', ')
}
