/**
 * Words by the part that they play, in lower case. They serve where lines cannot be compared, as in a
 * single move or a list on one line, and they show which peg is the source.
 */
const WORDS = {
  link: `to onto into towards para pra hacia hasta al ao à vers nach auf zu zum alla naar ke
    на в 到 至 向 往 에서 から dan den tan ten`,
  from: 'from form de del desde do da dal dalla du von vom van dari с со из 从 從 由',
  using: 'using via with through usando utilizando 借助 经过 通过',
  verb: `move moved moving shift take transfer mover mueve mueva muevo moviendo mova movendo
    déplacer déplace sposta bewege taşı taşındı 移动 移動 移 搬 挪 放 将 把 이동 옮깁니다 옮긴다`,
  disk: `disk disc plate ring block disco disque scheibe diski диск
    盘子 圆盘 盘片 圓盤 碟子 盘 盤 円盤 원반 원판 디스크`,
  disks: 'disks discs plates rings discos disques dischi scheiben',
  step: 'step paso passo étape schritt adım movimiento movimento 步骤 步 次 단계',
  /** What may stand between a known word and its number or peg. */
  filler: 'the top number no nr size of th st nd rd número 第 个',
  ordinal: '号 號 번 番',
  prompt: `enter input please how many press ingrese ingresa introduce introduzca digite informe
    entre cuántos quantos cantidad quantidade girin giriniz sayısı 输入 輸入 个数 数量 层数 입력 개수`,
  heading: 'hanoi hanói solve solving solved classic 汉诺塔 河內塔 하노이',
  listing: 'moves steps solution sequence movimientos movimentos pasos passos 如下',
  total: 'total count toplam 总共 一共 总 共 총',
} as const;

export type WordKind = keyof typeof WORDS | 'name';

/** Sets of peg names, left to right. */
export const SERIES: readonly (readonly string[])[] = [
  'a b c d',
  'x y z',
  '1 2 3 4',
  '0 1 2 3',
  'p q r',
  'l m r',
  's a d',
  's a t',
  'left middle right',
  'left mid right',
  'left center right',
  'left centre right',
  'first second third fourth',
  'one two three four',
  'source spare target',
  'source auxiliary destination',
  'source helper destination',
  'src aux dest',
  'src tmp dst',
  'start temp end',
  'beg aux end',
  'origin transit goal',
  'origen auxiliar destino',
  'origem auxiliar destino',
  'izquierda centro derecha',
  'i ii iii iv',
  '甲 乙 丙 丁',
  '左 中 右',
].map((names) => names.split(' '));

const isLetterOrNumber = (name: string): boolean => /^(?:[a-z]|[tpr]?\d+)$/i.test(name);

export type Vocabulary = ReadonlyMap<string, WordKind>;

/** The user's own peg names win over any other meaning. */
export function vocabularyWith(pegs: readonly string[] = []): Vocabulary {
  const known = new Map<string, WordKind>();
  for (const [kind, words] of Object.entries(WORDS)) {
    for (const word of words.split(/\s+/)) known.set(word, kind as WordKind);
  }
  for (const name of [...SERIES.flat(), ...pegs]) {
    if (!isLetterOrNumber(name) && !/\d/.test(name)) known.set(name.toLowerCase(), 'name');
  }
  // Beside names that are words, a letter is one too, so that all are of one family.
  if (pegs.some((name) => known.get(name.toLowerCase()) === 'name')) {
    for (const name of pegs) if (/^[a-z]$/i.test(name)) known.set(name.toLowerCase(), 'name');
  }
  return known;
}
