import { Player } from './player.ts'

export const sound: Player = new Player(
  () => new AudioContext({ sampleRate: 24_000, latencyHint: 'balanced' }),
)
