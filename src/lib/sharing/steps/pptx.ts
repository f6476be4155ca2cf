import Deck from 'pptxgenjs';
import { xmlText } from '../html';
import { toPng } from '../picture';
import { PICTURE, SLIDE } from './steps';
import type { Still } from './stills';

/** A point to a pixel makes the slide the usual 13⅓ inches wide. */
const inches = (pixels: number): number => pixels / 72;
const PNG_SCALE = 2;
const MARGIN = 24;
const LONG_SENTENCE = 170;

function dataUrlOf(blob: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
  });
}

/** The sentence is each slide's title, so that it can be edited and shows in the outline. */
export async function pptxOf(
  stills: AsyncIterable<Still>,
  title: string,
  lang: string,
): Promise<Blob> {
  const deck = Object.assign(new Deck(), {
    layout: 'LAYOUT_WIDE',
    title: xmlText(title),
    author: '',
    company: '',
    subject: '',
  });
  const under = {
    x: inches(MARGIN),
    y: inches(PICTURE.height),
    w: inches(SLIDE.width - 2 * MARGIN),
    h: inches(SLIDE.height - PICTURE.height),
  };
  const options = {
    name: 'sentence',
    type: 'title',
    ...under,
    align: 'center',
    valign: 'middle',
  } as const;
  deck.defineSlideMaster({ title: 'Step', objects: [{ placeholder: { options } }] });
  for await (const { svg, sentence, paper, ink } of stills) {
    const text = xmlText(sentence);
    const slide = deck.addSlide({ masterName: 'Step' });
    slide.background = { color: paper.slice(1) };
    const fontSize = text.length > LONG_SENTENCE ? 18 : 24;
    slide.addText(text, {
      placeholder: 'sentence',
      color: ink.slice(1),
      fontSize,
      lang: lang.startsWith('zh') ? 'zh-CN' : 'en-GB',
    });
    const data = await dataUrlOf(await toPng(svg, PNG_SCALE));
    slide.addImage({
      data,
      altText: text,
      x: 0,
      y: 0,
      w: inches(PICTURE.width),
      h: inches(PICTURE.height),
    });
  }
  return (await deck.write({ outputType: 'blob' })) as Blob;
}
