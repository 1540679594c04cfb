import { hashToken, randomToken } from '@bouture/api/signing';
import { runSql } from '../data/databases';

export interface Member {
  id: number;
  token: string;
}

export interface Chat {
  id: number;
  writer: Member;
  reader: Member;
}

/** Enough for each reader of the largest site to have one. */
const WRITERS = 20_000;

async function signUp(url: string, role: string, count: number): Promise<Member[]> {
  const rows = await runSql<{ id: number }>(
    url,
    `insert into users (name, email, email_verified_at)
     select $1, $1 || n || '@example.org', now() from generate_series(1, $2) as n returning id`,
    [role, count],
  );
  const members = rows.map(({ id }) => ({ id, token: randomToken() }));
  await runSql(
    url,
    `insert into sessions (user_id, token_hash, expires_at)
     select *, now() + interval '30 days' from unnest($1::int[], $2::text[])`,
    [members.map(({ id }) => id), members.map(({ token }) => hashToken(token))],
  );
  return members;
}

/** Signed-in readers, and the same number of writers and conversations however many the readers are. */
export async function openChats(url: string, count: number): Promise<{ readers: Member[]; chats: Chat[] }> {
  const readers = await signUp(url, 'reader', count);
  const writers = await signUp(url, 'writer', WRITERS);
  const chats = writers.map((writer, index) => ({
    id: index + 1,
    writer,
    reader: readers[index % count] as Member,
  }));
  await runSql(
    url,
    `insert into conversations (id, announce_id, announce_snapshot, creator_id, receiver_id)
     select id, id, to_json(post), writer, reader
     from unnest($1::int[], $2::int[]) with ordinality as chat (writer, reader, id),
       lateral (select title, city, country, postal_code, picture,
           to_char(created_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') as created_at
         from announces where announces.id = chat.id) as post`,
    [chats.map(({ writer }) => writer.id), chats.map(({ reader }) => reader.id)],
  );
  await runSql(url, 'analyze users, sessions, conversations');
  return { readers, chats };
}
