import { markAsDemo } from '../src/database/site-values';
import { transact } from '../src/database/transaction';
import type { Services } from '../src/services';
import { addArticlesAndEvents } from './seeding/articles-and-events';
import { addContactMessages } from './seeding/contact-messages';
import { addConversations } from './seeding/conversations';
import { addMembers } from './seeding/members';
import { uploadPictures } from './seeding/pictures';
import { addPosts } from './seeding/posts';
import { addReports, quietModerators } from './seeding/reports';
import { addWantedAndAlerts } from './seeding/wanted';

/** One transaction writes every row and the demo mark, so a kill leaves only loose pictures, which are swept. */
export async function seedDemo(services: Services): Promise<void> {
  const pictures = await uploadPictures(services);
  await transact(services, async (tx) => {
    const members = await addMembers(tx);
    const posts = await addPosts(tx, members, pictures);
    await addArticlesAndEvents(tx, pictures);
    await addContactMessages(tx);
    await addConversations(tx, members, posts, pictures);
    await addWantedAndAlerts(tx, members);
    await addReports(tx, members, posts);
    await quietModerators(tx, members);
    await markAsDemo(tx);
  });
}
