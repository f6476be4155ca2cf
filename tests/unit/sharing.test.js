import { expect, test } from 'vitest';
import { isLocal, readSiteAddress } from '$lib/sharing/site-address';

test.each([
  ['example.edu', 'https://example.edu/'],
  [' HTTPS://Example.edu/CS1 ', 'https://example.edu/CS1/'],
  ['http://lab.example:8080/hanoi/index.html?disks=4#top', 'http://lab.example:8080/hanoi/'],
  ['lab.example:8080/hanoi/', 'https://lab.example:8080/hanoi/'],
  ['https://name:secret@example.edu/', 'https://example.edu/'],
  ['javascript:alert(1)', undefined],
  ['my course page', undefined],
  ['', undefined],
])('the public address “%s” is read as %s', (text, site) => {
  expect(readSiteAddress(text)).toBe(site);
});

test('only loopback addresses count as local', () => {
  const hosts = ['localhost:1', '127.0.0.1', '[::1]', 'localhost.example.edu', 'example.edu'];
  expect(hosts.map((host) => isLocal(`http://${host}/`))).toEqual([true, true, true, false, false]);
});
