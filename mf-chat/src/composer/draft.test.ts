import { BLANK, draftsSlice, edited, withDraft, withoutSent } from './draft';

const replyTo = { id: 7, sender_id: 2, content: 'Samedi ?' };
const picture = { id: 'p1', name: 'feuille.jpg' };
const sent = edited(BLANK, { text: 'Oui', replyTo, picture }, 'k1');

test('a draft is stored in the form that members’ browsers already hold', () => {
  expect(draftsSlice).toEqual({ name: 'drafts', version: 1, initial: {}, private: true, durable: true });
  expect(withDraft({}, 3, () => sent)).toEqual({
    3: { text: 'Oui', replyTo, picture, key: 'k1', unsent: false },
  });
});

test.each([{ text: 'Non' }, { replyTo: null }, { picture: null }])(
  'a draft changed by %j is a new message',
  (change) => {
    expect(edited(sent, change, 'k2').key).toBe('k2');
  },
);

test('a draft that is set to what it already holds is still the same message', () => {
  expect(edited(sent, { text: 'Oui', replyTo: { ...replyTo } }, 'k2').key).toBe('k1');
});

test('a sent draft leaves nothing behind, and the other drafts stay', () => {
  expect(withDraft({ 3: sent, 4: sent }, 3, (draft) => withoutSent(draft, sent))).toEqual({ 4: sent });
});

test.each([
  ['OuiÀ samedi', 'À samedi'],
  ['Autre chose', 'Autre chose'],
])('a member who made it "%s" during the send keeps "%s"', (typed, kept) => {
  const draft = { ...edited(sent, { text: typed }, 'k2'), unsent: true };
  expect(withoutSent(draft, sent)).toEqual({ ...BLANK, text: kept, key: 'k2' });
});
