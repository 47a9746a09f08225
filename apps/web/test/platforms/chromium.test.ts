// `npm test` does the rest in Chromium.
import { describe } from 'vitest';
import { launchChromium } from './browsers/puppeteer.ts';
import { useOtherBrowser } from './browsers/use.ts';
import { testDiscardedTab } from './discarded-tab.ts';
import { testElements } from './elements.ts';

const site = useOtherBrowser(launchChromium);

describe('the elements', () => testElements(site));
describe('the site', () => testDiscardedTab(site));
