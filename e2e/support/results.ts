import type { Page } from '@playwright/test'
import { answer, button } from './play.ts'

/** Every button on the results, the main one first. */
export const resultButtons = (page: Page) =>
  page.getByRole('main', { name: 'Results' }).getByRole('button')

/** From the results, takes one of the ways behind More. */
export async function more(page: Page, name: string) {
  await button(page, 'More').click()
  await answer(page, name)
}
