import type { ComponentChildren, JSX } from 'preact'

/**
 * Every digit is given the same width, so that a number does not jitter as it counts.
 * A screen reader would spell out such boxes, so they are only drawn, and it is given the text.
 */
export function Digits({ text }: { text: string }): JSX.Element {
  return (
    <span class="digits">
      <span aria-hidden="true">
        {text.match(/\d|\D+/g)?.map((part, place) => (
          <span key={place} class={/\d/.test(part) ? 'digit' : undefined} data-drawn={part} />
        ))}
      </span>
      <span class="unseen">{text}</span>
    </span>
  )
}

/** Near enough for a number, so that a long one can shrink to fit its card. */
function widthInEms(text: string): number {
  const digits = text.replaceAll(/\D/g, '').length
  return digits * 0.58 + (text.length - digits) * 0.25
}

interface Props {
  readonly label: string
  readonly value: string
  readonly class?: string
  /** The value pulses whenever this changes. */
  readonly beat?: number
  readonly children?: ComponentChildren
}

/** A card with one labelled number. It is not live: moves are announced once, in a sentence. */
export function Figure({ label, value, class: name = '', beat, children }: Props): JSX.Element {
  return (
    <div class={`card figure ${name}`}>
      <span class="label" aria-hidden="true">
        {label}
      </span>
      <output aria-label={label} aria-live="off" data-beat={beat ? beat % 2 : undefined}>
        <span class="fitted" style={{ '--ems': widthInEms(value) }}>
          <Digits text={value} />
        </span>
      </output>
      {children}
    </div>
  )
}
