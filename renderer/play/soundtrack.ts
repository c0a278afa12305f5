import { effect, signal } from '@preact/signals'
import { sound } from '../sound/index.ts'
import { type Mood, tuneOf } from '../sound/music.ts'
import type { Parting } from './curtain.ts'
import { COUNTDOWN_SECONDS, type Round } from './round.ts'

export const LAST_SECONDS = 10
/** A clock of up to this long is a sprint. */
const SPRINT_SECONDS = 90
/** After this long with no move the player has left, and the music fades so that the machine can rest. */
export const GONE_MS = { timed: 10_000, thinking: 600_000 }
/** A swap that is going back knocks half way. */
const KNOCK_MS = 110

export function moodByClock({ session, secondsLeft }: Round): Mood {
  const [{ seconds }, left] = [session.deal.options, secondsLeft.value]
  if (seconds === null || left === null) return 'calm'
  if (left <= LAST_SECONDS) return left === 0 ? 'off' : 'tense'
  return seconds <= SPRINT_SECONDS ? 'driving' : 'flowing'
}

/**
 * Gives a round its sounds and music, until the function that it returns is called. `endCue` may give
 * what is heard at the end, in place of the usual chord.
 */
export function playSoundtrack(
  round: Round,
  moodOf = moodByClock,
  endCue?: () => Parting['cue'],
): () => void {
  const { options } = round.session.deal
  const gone = signal(false)
  const listening = new AbortController()
  let timer: number | undefined
  const attend = () => {
    gone.value = false
    clearTimeout(timer)
    timer = setTimeout(
      () => (gone.value = true),
      options.seconds === null ? GONE_MS.thinking : GONE_MS.timed,
    )
  }
  // Collapse is not paused when the player turns to another window.
  addEventListener('blur', () => (gone.value = true), listening)
  addEventListener('focus', attend, listening)
  round.listen({
    events(events, time) {
      const end = events.find(({ kind }) => kind === 'over')
      const cue = end && endCue?.()
      const usual = events.filter((event) => event !== end || cue === undefined)
      sound.events(usual, time, round.view.size, round.view.scene.plain)
      if (cue) sound.cue(cue)
    },
    played: attend,
    refused(refusal) {
      if (refusal === 'no-match') sound.cue('knock', KNOCK_MS)
      if (refusal === 'fixed') sound.cue('fixed')
      if (refusal === 'lone-tile') sound.cue('knock')
    },
  })
  const stops = [
    round.paused.subscribe((paused) => (paused ? sound.stop() : attend())),
    effect(() => {
      const mood = moodOf(round)
      const stopped = round.paused.value || round.state.value.over
      sound.music(stopped || (gone.value && mood !== 'tense') ? null : tuneOf(mood))
    }),
    round.secondsLeft.subscribe((left) => left && left <= COUNTDOWN_SECONDS && sound.cue('tick')),
  ]
  return () => {
    clearTimeout(timer)
    listening.abort()
    for (const stop of stops) stop()
    sound.music(null)
    if (!round.session.state.over) sound.stop()
  }
}
