export {
  DIRECTIONS,
  Fifteen,
  tilesToSlide,
  type Direction,
  type FifteenRefusal,
} from './fifteen.ts';
export { fifteenFrom } from './given.ts';
export { FIFTEEN } from './kind.ts';
export { Plan } from './plan.ts';
export { checkSetup, MAX_SIZE, MIN_SIZE, type FifteenOptions, type FifteenSetup } from './setup.ts';
