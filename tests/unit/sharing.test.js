import { expect, test } from 'vitest';
import { isLocal, readSiteAddress } from '$lib/settings/site-address';

test.each([
  ['example.edu', 'https://example.edu/'],
  [' HTTPS://Example.edu/CS1 ', 'https://example.edu/CS1/'],
  ['http://lab.example:8080/hanoi/index.html?disks=4#top', 'http://lab.example:8080/hanoi/'],
  ['lab.example:8080/hanoi/', 'https://lab.example:8080/hanoi/'],
  ['https://name:secret@example.edu/', 'https://example.edu/'],
  ['//example.edu/cs1', 'https://example.edu/cs1/'],
  ['例子。中国', 'https://xn--fsqu00a.xn--fiqs8s/'],
  ['localhost', 'http://localhost/'],
  ['localhost:8364/hanoi', 'http://localhost:8364/hanoi/'],
  ['192.168.1.20:8364', 'http://192.168.1.20:8364/'],
  ['[2001:db8::1]', 'http://[2001:db8::1]/'],
  ['labserver:8080', 'http://labserver:8080/'],
  ['https://intranet/cs1', 'https://intranet/cs1/'],
  ...['foo', 'foo/bar', 'foo.', '.edu', 'a..edu', '42', '1.5', '999.1.1.1', 'example,edu']
    .concat('/towerstep/', '../site', 'index.html', 'me@example.edu', 'http//example.edu')
    .concat('https://', 'https://...', 'https://example,edu', 'C:\\site', 'ftp://example.edu')
    .map((text) => [text, undefined]),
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
