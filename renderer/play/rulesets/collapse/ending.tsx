import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { Deal } from 'gemfall-core/internal/game'
import type { Summary } from 'gemfall-core/internal/progress'
import { findPar } from '../../../engine/collapse.ts'
import { t } from '../../../text/text.ts'
import { Figure } from '../../../ui/figure.tsx'

export function Ending({ deal, summary }: { deal: Deal; summary: Summary }): JSX.Element {
  const { game, format } = t()
  const [par, setPar] = useState<number>()
  useEffect(() => {
    const leaving = new AbortController()
    findPar(deal, leaving.signal).then(
      ({ score }) => setPar(score),
      (error: unknown) => leaving.signal.aborted || reportError(error),
    )
    return () => leaving.abort()
  }, [deal])
  return (
    <>
      <Figure label={game.par} value={par === undefined ? '…' : format.number(par)} />
      <Figure label={game.tilesLeft} value={format.number(summary.left)} />
    </>
  )
}
