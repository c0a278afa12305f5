import type { Page } from '@playwright/test'
import { button } from './play.ts'

type RecordsPage = 'High scores' | 'History' | 'Statistics' | 'Achievements'

export const recordsTab = (page: Page, name: RecordsPage) =>
  page.getByRole('navigation').getByRole('button', { name, exact: true })

/** From the menu. */
export async function openRecords(page: Page, name: RecordsPage) {
  await button(page, 'Records').click()
  await recordsTab(page, name).click()
}
