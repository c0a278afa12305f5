import { effect, signal } from '@preact/signals'
import { sound } from '../sound/index.ts'
import { COUNTDOWN_SECONDS, type Round } from './round.ts'

export const LAST_SECONDS = 10
/** The music comes in with the first move and fades when the player stops, so a still board costs nothing. */
const IDLE_MS = 10_000
/** A swap that is going back knocks half way. */
const KNOCK_MS = 110

/** Gives a round its sounds and music, until the function that it returns is called. */
export function playSoundtrack(round: Round): () => void {
  const idle = signal(true)
  let timer: number | undefined
  round.listen({
    events(events, time) {
      sound.events(events, time)
      if (!events.some(({ kind }) => kind === 'wave' || kind === 'swap')) return
      idle.value = false
      clearTimeout(timer)
      timer = setTimeout(() => (idle.value = true), IDLE_MS)
    },
    refused(refusal) {
      if (refusal === 'no-match') sound.cue('knock', KNOCK_MS)
      if (refusal === 'lone-tile') sound.cue('knock')
    },
  })
  const stops = [
    effect(() => {
      const left = round.secondsLeft.value
      const stopped = round.paused.value || round.state.value.over || left === 0
      const tense = left !== null && left <= LAST_SECONDS
      sound.music(stopped ? 'off' : tense ? 'tense' : idle.value ? 'off' : 'calm')
    }),
    round.secondsLeft.subscribe((left) => left && left <= COUNTDOWN_SECONDS && sound.cue('tick')),
    round.paused.subscribe((paused) => paused && sound.stop()),
  ]
  return () => {
    clearTimeout(timer)
    for (const stop of stops) stop()
    sound.music('off')
    if (!round.session.state.over) sound.stop()
  }
}
