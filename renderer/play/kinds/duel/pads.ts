import { type Side, otherSide } from 'gemfall-core/internal/rules'

/** Which gamepad is whose, when two people play. */
export class Pads {
  readonly #isConnected: (pad: number) => boolean
  readonly #own = new Map<Side, number>()

  constructor(isConnected: (pad: number) => boolean) {
    this.#isConnected = isConnected
  }

  /**
   * Whether this pad may play for the side to move. A side takes the first free pad that moves on its
   * turn. Until it has one it may use the other's, so that one pad can be passed to and fro.
   */
  mayPlay(pad: number, mover: Side): boolean {
    for (const [side, own] of this.#own) if (!this.#isConnected(own)) this.#own.delete(side)
    const isFree = ![...this.#own.values()].includes(pad)
    const taker = [mover, otherSide(mover)].find((side) => !this.#own.has(side))
    if (isFree && taker !== undefined) this.#own.set(taker, pad)
    return !this.#own.has(mover) || this.#own.get(otherSide(mover)) !== pad
  }
}
