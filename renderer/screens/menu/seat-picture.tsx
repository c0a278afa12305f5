import type { JSX } from 'preact'
import type { Seat } from 'gemfall-core/internal/game'
import { useLoad } from '../../ui/use-load.ts'

/** The bots' faces are loaded after the first frame. */
export function SeatPicture({ seat }: { seat: Seat }): JSX.Element | null {
  const faces = useLoad(() => import('../../duel/seat-face.tsx'))
  return faces ? <faces.SeatFace seat={seat} /> : null
}
