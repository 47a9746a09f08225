import { describe } from 'vitest';
import { testConformance } from '../any-browser/conformance.ts';
import { testGallery } from '../any-browser/gallery.ts';
import { launchWebKit } from './browsers/webkit.ts';
import { useOtherBrowser } from './browsers/use.ts';
import { testElements } from './elements.ts';
import { testSite } from './site.ts';

const site = useOtherBrowser(launchWebKit);

describe('the conformance suite', () => testConformance(site));
describe('the gallery', () => testGallery(site));
describe('the elements', () => testElements(site));
describe('the site', () => testSite(site));
