import { testConformance } from '../any-browser/conformance.ts';
import { useBrowser } from '../pages.ts';

testConformance(useBrowser(), ['many clicks', 'keys']);
