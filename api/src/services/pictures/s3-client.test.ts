import { once } from 'node:events';
import { createServer } from 'node:http';
import { readAnswer } from './s3-client';
import { openS3Store } from './s3-store';

test('an operator’s backup gets every name of a full page of the bucket, exactly as it is', () => {
  const plain = Array.from({ length: 997 }, (_, index) => `public/${index}`);
  const contents = ['007', ' a &amp;lt; b ', 'l&#39;&#xE9;t&#233;', ...plain].map(
    (key) => `<Contents><Key>${key}</Key><ETag>&quot;1&#34;</ETag></Contents>`,
  );
  const page = `<?xml version="1.0"?><ListBucketResult xmlns="http://s3.amazonaws.com/doc/2006-03-01/">
    ${contents.join('')}<NextContinuationToken>1e3</NextContinuationToken></ListBucketResult>`;

  const { Contents, NextContinuationToken } = readAnswer(Buffer.from(page)).ListBucketResult;
  expect(Contents.map(({ Key }) => Key)).toEqual(['007', ' a &lt; b ', "l'été", ...plain]);
  expect(NextContinuationToken).toBe('1e3');
});

test.each(['', 'Bad Gateway', '<html><body><hr>502</body>', '<a <'])(
  'an operator whose proxy answers %j is not told of an S3 error or a listing',
  (body) => {
    const { Error, ListBucketResult } = readAnswer(Buffer.from(body));
    expect([Error, ListBucketResult]).toEqual([undefined, undefined]);
  },
);

test('an operator whose key R2 does not know is told to correct the key', async () => {
  const r2 = createServer((_request, response) =>
    response.writeHead(401).end('<Error><Code>Unauthorized</Code><Message>Unauthorized</Message></Error>'),
  );
  await once(r2.listen(0, '127.0.0.1'), 'listening');
  const endpoint = `http://127.0.0.1:${r2.address().port}`;
  const opening = openS3Store({ endpoint, bucket: 'plants', accessKey: 'a', secretKey: 'b', region: 'auto' });
  await expect(opening.finally(() => r2.close())).rejects.toThrow(/refuses the key .* S3_ACCESS_KEY/);
});
