import { startCalculator } from './calculator.ts';
import { startMapSlider } from './map-slider.ts';
import { startOwnPage } from './own-page.ts';
import { startRumorFilter } from './rumor-filter.ts';
import { startSearch } from './search.ts';
import { startZoom } from './zoom.ts';

document.querySelectorAll<HTMLElement>('[data-map]').forEach(startMapSlider);
document.querySelectorAll<HTMLFormElement>('[data-rumor-filter]').forEach(startRumorFilter);
document.querySelectorAll<HTMLFormElement>('[data-calculator]').forEach(startCalculator);
document.querySelectorAll<HTMLFormElement>('[data-search]').forEach(startSearch);
document.querySelectorAll<HTMLElement>('.zoom').forEach(startZoom);
document.querySelectorAll<HTMLElement>('[data-own-page]').forEach(startOwnPage);
