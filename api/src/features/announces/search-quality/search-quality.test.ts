// Titles and queries were written and labelled by a model, before the table of plants: see docs/search.md.
import { readFileSync } from 'node:fs';
import { useTestSite } from '../../../testing/test-site';

const site = useTestSite({ RATE_LIMITS: 'off' });

const CATEGORIES = {
  indoor: 'Indoor Plants',
  outdoor: 'Outdoor Plants',
  succulent: 'Succulents & Cacti',
  herb: 'Herb Garden',
  flower: 'Flowering Plants',
  rare: 'Rare & Exotic Species',
};

const linesOf = (name) =>
  readFileSync(new URL(name, import.meta.url), 'utf8')
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split('\t'));

/** An answer lists the labels that a post must have. A bar gives the choice between two. */
const fits = (labels, answer) =>
  answer.split(' ').every((one) => one.split('|').some((label) => labels.includes(label)));

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test('visitors find what they mean, and little else, 95 times in 100', async () => {
  const lea = await site.member('Lea');
  const posts = [];
  for (const [title, category, labels, city = 'Nantes'] of linesOf('titles.tsv')) {
    const id = await site.listed(lea, {
      title,
      city,
      category: CATEGORIES[category],
      description: 'À venir chercher.',
    });
    posts.push({ id, title, labels: [category, city.replace(' ', '_'), ...labels.split(' ')] });
  }

  const scores = [];
  for (const [q, answer] of linesOf('queries.tsv')) {
    const pages = await site.guest.pages(`/announces/accepted?${new URLSearchParams({ q, size: '100' })}`);
    const found = pages.flat().map(({ title }) => title);
    const right = posts.filter(({ labels }) => fits(labels, answer)).map(({ title }) => title);
    const missed = right.filter((title) => !found.includes(title));
    const wrong = found.filter((title) => !right.includes(title));
    const recall = 1 - missed.length / Math.max(right.length, 1);
    scores.push({ q, missed, wrong, recall, precision: 1 - wrong.length / Math.max(found.length, 1) });
  }

  const [recall, precision] = ['recall', 'precision'].map((name) => mean(scores.map((score) => score[name])));
  if (process.env.SHOW_SCORES) {
    const faulty = scores.filter(({ missed, wrong }) => missed.length + wrong.length > 0);
    console.info([{ recall, precision }, ...faulty].map((line) => JSON.stringify(line)).join('\n'));
  }
  expect(scores).toHaveLength(200);
  expect(recall).toBeGreaterThanOrEqual(0.95);
  expect(precision).toBeGreaterThanOrEqual(0.95);
});
