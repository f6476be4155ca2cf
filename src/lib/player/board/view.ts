import type { RecordedWords } from '../recorded/words';
import type { BoardChoice, DataBoard, Scene } from './data-board';

/** All that the panel of a recording's board is made from. */
export interface BoardView {
  readonly words: RecordedWords;
  readonly choices: readonly BoardChoice[];
  readonly choice: BoardChoice;
  /** Undefined while its code is being fetched. */
  readonly data: DataBoard | undefined;
  /** The address of that code, if it could not be had. */
  missing(): string | undefined;
  retry(): void;
  scene(): Scene;
  speed(): number;
  choose(choice: BoardChoice): void;
}
