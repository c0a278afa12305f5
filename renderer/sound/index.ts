import { Player } from './player.ts'

// Every buffer that the device asks for wakes two processes: 40 ms costs half the CPU of 10 ms.
export const sound: Player = new Player(
  () => new AudioContext({ sampleRate: 24_000, latencyHint: 0.04 }),
)
