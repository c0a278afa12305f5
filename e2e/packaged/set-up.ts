import { prepareSystemForPackageTests } from '../../build/system-packages.mjs'

// oxlint-disable-next-line import/no-default-export -- Playwright asks for it.
export default prepareSystemForPackageTests
