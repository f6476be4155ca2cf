import { strToU8, Zip, ZipDeflate } from 'fflate';
import { createHash } from 'node:crypto';
import { escapeHtml } from './html';

const PAGE = 'index.html';
const MAX_TITLE = 200;

function manifestOf(title: string): string {
  // XML has no way to write control characters.
  const name = escapeHtml([...title.replace(/\p{Cc}/gu, ' ')].slice(0, MAX_TITLE).join(''));
  // The same title gives the same identifier, so a platform takes a rebuild for an update.
  const id = createHash('sha256').update(title).digest('hex').slice(0, 16);
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="towerstep-${id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${name}</title>
      <item identifier="lesson" identifierref="page">
        <title>${name}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
      <file href="${PAGE}"/>
    </resource>
  </resources>
</manifest>
`;
}

/**
 * A SCORM 1.2 zip around one page, a chunk at a time. Its date is fixed, so the same lesson gives
 * the same bytes.
 */
export function* scormPackage(title: string, page: Iterable<string>): Generator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  const files = { 'imsmanifest.xml': [manifestOf(title)], [PAGE]: page };
  for (const [name, chunks] of Object.entries(files)) {
    const file = Object.assign(new ZipDeflate(name), { mtime: '2000-01-01T12:00:00' });
    zip.add(file);
    for (const chunk of chunks) {
      file.push(strToU8(chunk));
      yield* ready.splice(0);
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}
