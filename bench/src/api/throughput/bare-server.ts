// The least that Fastify and pg can do for a list: run the API's statement, and send its rows as they come.
import Fastify from 'fastify';
import pg from 'pg';

const statements = JSON.parse(process.env.STATEMENTS ?? '') as Record<string, pg.QueryConfig>;
const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
const app = Fastify();

app.get('/api/announces/accepted', async ({ url }) => {
  const { rows } = await pool.query<object>(statements[url] as pg.QueryConfig);
  return rows;
});

console.log(`The bare route is running at ${await app.listen({ host: '127.0.0.1', port: 0 })}`);
