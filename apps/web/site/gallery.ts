// Whole projects, each running beside its source. What runs is the text that is shown.
import { html, type TemplateResult } from 'lit';
import daily from './gallery/daily.html?raw';
import exercise from './gallery/exercise.html?raw';
import explainer from './gallery/explainer.html?raw';
import film from './gallery/film.html?raw';
import fromDisk from './gallery/from-disk.html?raw';
import lesson from './gallery/lesson.html?raw';
import notFound from './gallery/not-found.html?raw';
import picture from './gallery/picture.html?raw';

interface Project {
  readonly title: string;
  readonly about: string;
  readonly file: string;
  readonly source: string;
  /** The files that go beside it, other than the script. */
  readonly needs?: readonly string[];
}

const PROJECTS: readonly Project[] = [
  {
    title: 'A post that teaches patterns',
    about: 'One position to look at, and one to try, with only the buttons that a lesson needs.',
    file: 'lesson.html',
    source: lesson,
  },
  {
    title: 'An explainer',
    about: 'Any position, with no mines to invent, and with letters and styles on its tiles.',
    file: 'explainer.html',
    source: explainer,
  },
  {
    title: 'An exercise',
    about: 'The page hears each move first, and accepts only a tile that can be proved safe.',
    file: 'exercise.html',
    source: exercise,
  },
  {
    title: 'A film',
    about: 'A record that plays by itself. It fetches the record, so it needs a web server.',
    file: 'film.html',
    source: film,
    needs: ['game.json'],
  },
  {
    title: 'A retro 404 page',
    about:
      'A theme, a face that follows the game, and a board that fills the window. Put its files at the root of your site.',
    file: 'not-found.html',
    source: notFound,
    needs: ['classic.css'],
  },
  {
    title: 'A daily puzzle',
    about: 'One board for everyone, with no guessing. A reload does not give a second try.',
    file: 'daily.html',
    source: daily,
  },
  {
    title: 'A picture puzzle',
    about: 'Any picture, cut over the pieces. This one is six moves from whole.',
    file: 'picture.html',
    source: picture,
    needs: ['harbour.svg'],
  },
  {
    title: 'A page opened from disk',
    about: 'Save the two files in one folder, and open the page.',
    file: 'from-disk.html',
    source: fromDisk,
  },
];

/** Keeps a frame as tall as its page, which grows when a game has something to say. */
function followHeight(event: Event): void {
  const frame = event.target as HTMLIFrameElement;
  const page = frame.contentDocument!.documentElement;
  // Scroll bars that come while the page grows take room of their own, and so would stay.
  page.style.overflow = 'hidden';
  const resize = (): void => void (frame.style.height = `${page.offsetHeight}px`);
  new ResizeObserver(() => requestAnimationFrame(resize)).observe(page);
}

function renderProject({ title, about, file, source, needs = [] }: Project): TemplateResult {
  // This site may not be at the root of its server, where the 404 page looks for its files.
  const preview = source.replaceAll('="/', '="');
  return html`<section class="project">
    <hgroup>
      <h3>${title}</h3>
      <p>${about}</p>
    </hgroup>
    <iframe title=${title} srcdoc=${preview} @load=${followHeight}></iframe>
    <div>
      <pre><code>${source}</code></pre>
      <div class="share">
        <a href="data:text/html,${encodeURIComponent(source)}" download=${file}>↓ ${file}</a>
        ${['tilegames.js', ...needs].map((name) => html`<a href=${name} download>↓ ${name}</a>`)}
      </div>
    </div>
  </section>`;
}

export function renderGallery(): TemplateResult {
  return html`<h2 id="gallery">Whole projects</h2>
    <p class="lead">Each is live, beside its whole source and the files that it needs.</p>
    ${PROJECTS.map(renderProject)}`;
}
