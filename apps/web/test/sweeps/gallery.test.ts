import { testGallery } from '../any-browser/gallery.ts';
import { useBrowser } from '../pages.ts';

testGallery(useBrowser());
