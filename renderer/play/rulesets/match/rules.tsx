import type { JSX } from 'preact'
import { COLOURS, SPECIALS } from 'gemfall-core/internal/board'
import { type Deal, modeOf, startDeal } from 'gemfall-core/internal/game'
import { MAX_COMBO, MIN_RUN, asMatchMode, waitsForRest } from 'gemfall-core/internal/rules'
import { Diagram } from '../../../board/diagram.tsx'
import { SpecialPicture, SpecialRecipe } from '../../../board/special-pictures.tsx'
import { clock } from '../../../text/formats.ts'
import { t } from '../../../text/text.ts'
import { Icon } from '../../../ui/icon.tsx'
import { Rule, Sums } from '../rule.tsx'
import type { RulesProps } from '../ruleset.ts'

export function EndRule({ deal }: { deal: Deal }): JSX.Element {
  const { rules } = t()
  const { seconds, moves, specials } = deal.options
  if (seconds === null && moves === undefined)
    return <Rule picture={<b>∞</b>}>{rules.untimed}</Rule>
  const time = clock(seconds ?? 0)
  return (
    <Rule picture={<b>{moves ?? time}</b>}>
      {moves === undefined ? rules.timed(time) : rules.limited(moves)} {specials && rules.finale}
    </Rule>
  )
}

function Specials(): JSX.Element {
  const { rules, about } = t()
  return (
    <>
      {SPECIALS.map((special) => (
        <Rule
          key={special}
          picture={
            <>
              <SpecialRecipe special={special} />
              <Icon name="next" />
              <SpecialPicture special={special} />
            </>
          }
        >
          <strong>{about.special[special].title}.</strong> {about.special[special].text}
        </Rule>
      ))}
      <Rule picture={<Diagram rows="536/2+1!4/645" move="a2 b2" />}>{rules.pair}</Rule>
    </>
  )
}

export function MatchRules({ deal, scored = true }: RulesProps): JSX.Element {
  const { rules, format } = t()
  const { options, goals } = deal
  const { freeSwaps, pointsPerTile, newColours } = asMatchMode(modeOf(deal)).rules
  const colours = COLOURS.slice(0, options.colours + (goals ? 0 : newColours))
  const waves = [1, 2, 3].map(
    (combo) => [`×${combo}`, format.signed(MIN_RUN * pointsPerTile * combo)] as const,
  )
  return (
    <>
      {freeSwaps ? (
        <Rule picture={<Diagram rows="3241/1132" move="d2 c1" />}>{rules.swapFreely}</Rule>
      ) : (
        <Rule picture={<Diagram rows="3214/1132" move="c2 c1" />}>{rules.swapToMatch}</Rule>
      )}
      {scored && (
        <Rule picture={<Sums sums={waves} />}>
          {rules.points(pointsPerTile, MAX_COMBO)}{' '}
          <strong>{waitsForRest(startDeal(deal).state) ? rules.wait : rules.carry}</strong>
        </Rule>
      )}
      {options.specials ? (
        <Specials />
      ) : (
        <Rule picture={<Diagram rows="2222" />}>{rules.noSpecials}</Rule>
      )}
      {colours.length > options.colours && (
        <Rule picture={<Diagram rows={colours.slice(options.colours).join('')} />}>
          {rules.colours(options.colours, colours.length)}
        </Rule>
      )}
    </>
  )
}
