import type { Browser } from '@playwright/test';
import type { Figure } from '../report';
import type { Sites } from './sites';

export interface MeasuredPage {
  name: string;
  path: string;
  /** Matches once the page shows what the API answered. */
  data: string;
}

export interface Bench extends Sites {
  browser: Browser;
  rounds: number;
  pages: MeasuredPage[];
}

export type Part = (bench: Bench) => Promise<{ figures: Figure[]; samples: object }>;
