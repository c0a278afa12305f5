import type { ComponentChildren, JSX } from 'preact'

interface Props {
  readonly picture: ComponentChildren
  readonly children: ComponentChildren
}

/** One item of a ruleset's `Rules`. The words say all that the picture does. */
export function Rule({ picture, children }: Props): JSX.Element {
  return (
    <li class="rule">
      <span class="rule-picture" aria-hidden="true">
        {picture}
      </span>
      <p>{children}</p>
    </li>
  )
}

/** Figures with a caption each, as a rule's picture. */
export function Sums({ sums }: { sums: readonly (readonly [string, string])[] }): JSX.Element {
  return (
    <>
      {sums.map(([caption, figure]) => (
        <span key={caption} class="rule-sum">
          <small>{caption}</small>
          {figure}
        </span>
      ))}
    </>
  )
}
