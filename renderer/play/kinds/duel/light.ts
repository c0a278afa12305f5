import { swapsLeftFor } from 'gemfall-core/internal/rules'
import { t } from '../../../text/text.ts'
import { lightArcade } from '../arcade/light.ts'
import type { LightKind } from '../kind.ts'

export const lightDuel: LightKind = {
  ...lightArcade,
  scenery: () => 'castles',
  describeOptions: ({ options: { cols, rows, moves = 0 } }) =>
    `${cols}×${rows} · ${t().duel.swapsEach(swapsLeftFor(0, moves))}`,
}
