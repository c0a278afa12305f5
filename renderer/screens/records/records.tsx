import type { FunctionComponent, JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { RECORDS_PAGES, type RecordsPage, go } from '../../state/routes.ts'
import { changeSettings, settings } from '../../state/settings.ts'
import { t } from '../../text/text.ts'
import { Icon, type IconName } from '../../ui/icon.tsx'
import { Page } from '../../ui/page.tsx'
import { Achievements } from './achievements.tsx'
import { History } from './history.tsx'
import { Scores } from './scores.tsx'
import { Statistics } from './statistics.tsx'
import { useView } from './view.ts'
import './records.css'

const PAGES: Readonly<Record<RecordsPage, readonly [FunctionComponent, IconName]>> = {
  scores: [Scores, 'trophy'],
  history: [History, 'clock'],
  statistics: [Statistics, 'chart'],
  achievements: [Achievements, 'star'],
}

export function Records(): JSX.Element {
  const { menu, statistics, rewards, puzzleHistory } = t()
  const [{ page, mode }, change] = useView()
  const tabs = useRef<HTMLElement>(null)
  const names = { ...menu, achievements: statistics.achievements }
  const [Shown] = PAGES[page]

  useLayoutEffect(() => {
    const { recordsPage, recordsMode } = settings.peek()
    if (page !== (recordsPage ?? 'scores') || mode !== recordsMode)
      changeSettings({ recordsPage: page, recordsMode: mode })
    tabs.current?.closest('main')?.querySelector('.scrolls')?.scrollTo(0, 0)
  }, [page, mode])

  const tools = (
    <>
      <button class="button quiet" onClick={() => go('collection', {})}>
        <Icon name="gem" /> {rewards.title}
      </button>
      <button class="button quiet" onClick={() => go('puzzle-history', {})}>
        <Icon name="puzzle" /> {puzzleHistory.title}
      </button>
      <nav ref={tabs}>
        {RECORDS_PAGES.map((each) => (
          <button
            key={each}
            aria-current={each === page && 'page'}
            onClick={() => change({ page: each })}
          >
            <Icon name={PAGES[each][1]} /> {names[each]}
          </button>
        ))}
      </nav>
    </>
  )
  return (
    <Page title={menu.records} class={`records-screen ${page}`} tools={tools}>
      <Shown />
    </Page>
  )
}
