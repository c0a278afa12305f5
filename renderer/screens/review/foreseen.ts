import type { Signal } from '@preact/signals'
import { type Choice, foreseenLine } from 'gemfall-core/internal/engine'
import type { Move } from 'gemfall-core/internal/rules'
import type { Round, Source } from '../../play/round.ts'
import { playScript } from '../../play/sources.ts'

/** Long enough to find the two gems on the board. */
const POINTED_MS = 1100

/** Plays what is foreseen after a choice that has just been made, pointing to each swap first. */
export async function playForeseen(
  round: Round<Source>,
  choice: Choice,
  pointed: Signal<Move | null>,
): Promise<void> {
  const [, ...later] = foreseenLine(choice)
  await playScript(round, later, POINTED_MS, (move) => (pointed.value = move))
  await round.faded()
}
