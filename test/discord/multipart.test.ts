import { expect, test } from 'vitest';
import { multipart } from '../../src/discord/multipart.ts';

test("Node's own parser reads back the payload and every file, byte for byte", async () => {
  const files = [
    { name: 'picture.png', data: Buffer.from('89504e470d0a1a0a00ff', 'hex') },
    { name: 'José "Zé".csv', data: Buffer.from('--\r\n\r\n') },
  ];
  const { contentType, body } = multipart({ content: 'Olá' }, files);
  const form = await new Response(body, { headers: { 'content-type': contentType } }).formData();
  expect(JSON.parse(form.get('payload_json'))).toEqual({ content: 'Olá' });
  for (const [index, { name, data }] of files.entries()) {
    const file = form.get(`files[${index}]`);
    expect({ name: file.name, data: Buffer.from(await file.arrayBuffer()) }).toEqual({ name, data });
  }
  expect(form.get('files[0]').type).toBe('image/png');
});
