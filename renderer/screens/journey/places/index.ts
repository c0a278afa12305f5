import type { Place } from '../art/place.ts'
import { cinderPeak } from './cinder-peak.ts'
import { farIsles } from './far-isles.ts'
import { hollows } from './hollows.ts'
import { iceFields } from './ice-fields.ts'
import { lostTemple } from './lost-temple.ts'
import { nightVault } from './night-vault.ts'
import { oldGrove } from './old-grove.ts'

const REGIONS = [hollows, iceFields, cinderPeak, lostTemple, nightVault, oldGrove]

/** Of a page of the map, from 0. */
export const placeOn = (page: number): Place => REGIONS[page] ?? farIsles(page - REGIONS.length)
