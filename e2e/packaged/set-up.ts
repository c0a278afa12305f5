import { prepareSystemForPackageTests } from '../../build/setup/system-packages.mjs'

// oxlint-disable-next-line import/no-default-export -- Playwright asks for it.
export default prepareSystemForPackageTests
