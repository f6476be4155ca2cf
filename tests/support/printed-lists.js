/** Ways in which programs print moves: {d} is the disk, {k} the step, {s} the source, {t} the target. */

/** Each has its moves' wordings, another for a base case, a heading, a closing line and pegs' names. */
export const LANGUAGES = [
  {
    moves: [
      'Move disk {d} from {s} to {t}',
      'Move from {s} to {t}',
      'Put ring {d} from spindle {s} to spindle {t}',
    ],
    base: 'Take disk {d} from {s} and place it on {t}',
    heading: 'Moving the tower from {s} to {t}:',
    closing: 'Done! Moved the tower from {s} to {t}.',
    pegs: ['Earth', 'Moon', 'Mars'],
  },
  {
    moves: ['{s} -> {t}', '{d}: {s} → {t}', '{s} {t}', '{k}. {s}-->{t}', '{s} => {t} (disk {d})'],
    base: 'Move the smallest from {s} to {t}',
    heading: 'Solving {s} -> {t}',
    closing: 'Everything went from {s} to {t}',
    pegs: ['red', 'green', 'blue'],
  },
  {
    moves: [
      'Leve o disco {d} da coluna {s} para a coluna {t}',
      'Mova o disco {d} da haste {s} para a haste {t}',
      'Passe a peça de {s} a {t}',
    ],
    base: 'Mova o disco {d} de {s} para {t}',
    heading: 'Resolvendo de {s} para {t}',
    closing: 'Pronto, a torre foi de {s} para {t}',
    pegs: ['esquerda', 'meio', 'direita'],
  },
  {
    moves: ['Mueve el disco {d} de la aguja {s} a la aguja {t}', 'Paso {k}: de {s} a {t}'],
    base: 'Pasa el disco {d} de {s} a {t}',
    heading: 'Resolviendo de {s} a {t}',
    closing: 'Listo: todo pasó de {s} a {t}',
    pegs: ['uno', 'dos', 'tres'],
  },
  {
    moves: ['Sposta il disco {d} da {s} a {t}', 'Porto il disco {d} dal palo {s} al palo {t}'],
    base: 'Muovi il piccolo da {s} a {t}',
    heading: 'Risolvo da {s} a {t}',
    closing: 'Fatto, la torre è passata da {s} a {t}',
    pegs: ['sinistra', 'mezzo', 'destra'],
  },
  {
    moves: [
      'Przenieś krążek {d} z {s} na {t}',
      'Ruch {k}: krążek {d} ze słupka {s} do słupka {t}',
      'z {s} do {t}',
    ],
    base: 'Połóż najmniejszy krążek {d} z {s} na {t}',
    heading: 'Przenoszę wieżę z {s} na {t}',
    closing: 'Gotowe! Wieża przeszła z {s} na {t}.',
    pegs: ['lewy', 'środkowy', 'prawy'],
  },
  {
    moves: ['Chuyển đĩa {d} từ cột {s} sang cột {t}', 'Di chuyển từ {s} đến {t}'],
    base: 'Đặt đĩa {d} từ {s} lên {t}',
    heading: 'Giải bài toán từ {s} sang {t}',
    closing: 'Đã xong, tháp đi từ {s} sang {t}',
    pegs: ['nguồn', 'trung gian', 'đích'],
  },
  {
    moves: ['डिस्क {d} को {s} से {t} पर ले जाएँ', '{s} से {t} पर चकती {d} रखें'],
    base: 'छोटी चकती {s} से {t} पर',
    heading: 'मीनार को {s} से {t} तक ले जाना है',
    closing: 'पूरा हुआ: {s} से {t} तक',
    pegs: ['बायाँ', 'मध्य', 'दायाँ'],
  },
  {
    moves: ['انقل القرص {d} من {s} إلى {t}', 'من العمود {s} إلى العمود {t}'],
    base: 'ضع القرص الأصغر {d} من {s} على {t}',
    heading: 'حل البرج من {s} إلى {t}',
    closing: 'تم نقل البرج من {s} إلى {t}',
    pegs: ['أ', 'ب', 'ج'],
  },
  {
    moves: ['ย้ายจาน {d} จาก {s} ไป {t}', 'ย้ายแผ่นที่ {d} จากเสา {s} ไปยังเสา {t}'],
    base: 'วางจานเล็ก {s} บน {t}',
    heading: 'เริ่มย้ายหอคอยจาก {s} ไป {t}',
    closing: 'เสร็จแล้ว จาก {s} ไป {t}',
    pegs: ['ซ้าย', 'กลาง', 'ขวา'],
  },
  {
    moves: ['将{d}号盘从{s}柱移到{t}柱', '第{k}步：{s}→{t}'],
    base: '直接把{d}号盘从{s}移到{t}',
    heading: '开始把整座塔从{s}移到{t}',
    closing: '完成，已经从{s}搬到{t}',
    pegs: ['甲', '乙', '丙'],
  },
];

export const PEGS = ['ABC', 'abc', 'XYZ', '123', '012'].map((names) => [...names]);

const padded = (number, length = 2) => String(number).padStart(length, '0');
const clock = (ms) => new Date(Date.UTC(2026, 11, 31, 23, 59, 58) + ms);
const time = (ms) => clock(ms).toISOString().slice(11, 19);

/** Each takes a line, its index, whether a base case printed it, and the milliseconds that have passed. */
export const MARGINS = [
  (line) => line,
  (line) => `[1] "${line}"`,
  (line) => `"${line}"`,
  (line) => `> ${line}`,
  (line) => `hanoi.js:4 ${line}`,
  (line) => `VM123:4 ${line}`,
  (line) => `INFO:root:${line}`,
  (line) => `INFO:hanoi:${line}`,
  (line) => `I/System.out: ${line}`,
  (line) => `[main] DEBUG ${line}`,
  (line) => `a.out[2]: ${line}`,
  (line) => `4321 ${line}`,
  (line) => `C:\\B> ${line}`,
  (line) => `${line} hanoi.js:4:13`,
  (line) => `${line} (pid 2)`,
  (line, index) => `Out[${index + 3}]: '${line}'`,
  (line, _, base) => `hanoi.js:${base ? 3 : 7} ${line}`,
  (line, _, base) => `VM9:${base ? 1 : 2} ${line}`,
  (line, _, base) => `(index):${base ? 3 : 7} ${line}`,
  (line, _, base) => `${base ? 'INFO' : 'DEBUG'}: ${line}`,
  (line, _, __, ms) => `${time(ms)} ${line}`,
  (line, _, __, ms) => `[${clock(ms).toISOString()}] ${line}`,
  (line, _, __, ms) => `${clock(ms).toUTCString()} ${line}`,
  (line, _, __, ms) => `${Math.floor(ms / 300)} [main] INFO Hanoi - ${line}`,
  (line, _, __, ms) => `12-31 ${time(ms)},${padded(ms % 1000, 3)} 1 3 I A: ${line}`,
  (line, _, __, ms) => `${line} [${(ms / 1000).toFixed(3)}s]`,
];

/** The label of a disk, of which 1 is the smallest of `n`. */
export const LABELLINGS = [
  ['from-1', (disk) => disk],
  ['from-0', (disk) => disk - 1],
  ['largest-first', (disk, n) => n + 1 - disk],
  ['largest-first', (disk, n) => n - disk],
];

/** Prints runs, each with its `n`, `from`, `to` and `moves`. */
export function printed(
  runs,
  { wording, base = wording, heading, closing, pegs, margin, label, pause },
) {
  const filled = (template, { disk, from, to }, n, step) => {
    const fields = { d: label(disk, n), k: step, s: pegs[from], t: pegs[to] };
    return template.replace(/\{([dkst])\}/g, (_, field) => fields[field]);
  };
  const lines = runs.flatMap((run) => [
    ...(heading ? [[filled(heading, run)]] : []),
    ...run.moves.map((move, index) => [
      filled(move.disk === 1 ? base : wording, move, run.n, index + 1),
      move.disk === 1,
    ]),
    ...(closing ? [[filled(closing, run)]] : []),
  ]);
  return lines.map(([line, small], index) => margin(line, index, small, index * pause)).join('\n');
}
