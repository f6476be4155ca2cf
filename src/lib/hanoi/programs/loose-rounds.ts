import type { Recording } from '$lib/recording/recording';
import { movesKept } from './data/kept-moves';
import { speaksOfHanoi } from './names';
import type { ReadPacked } from './packed-moves';
import type { FoundMoves } from './program-move';
import { isConvincing, isSolved, MAX_ROUNDS, roundOfMoves, type Round, type Rounds } from './round';
import { collectedDuring } from './text/collected';
import { movesListed, movesPrinted, type ListedMoves } from './text/listed-moves';

// The moves of a program with no function that passes pegs round, such as a loop.

export const roundsIn = ({ names, runs }: ListedMoves, via: FoundMoves['via']): Round[] =>
  names.length === 3
    ? runs
        .slice(0, MAX_ROUNDS)
        .map((moves) => roundOfMoves({ via, names, moves, isUntraced: true }))
    : [];

/** Its pegs are set up by the time that it first takes an item from a list, or lowers a number. */
async function keptRounds(recording: Recording): Promise<Round[]> {
  const { changes } = recording;
  const takings = [
    changes.find(({ removed, added }) => removed.length > added.length),
    changes.find(({ removed: [old], added: [now] }) => typeof old === 'number' && now === old - 1),
  ];
  for (const { call, time } of takings.filter((taking) => taking !== undefined)) {
    const kept = await movesKept(recording, call, { start: time - 1, end: Infinity });
    if (kept && !kept.broken) return [roundOfMoves(kept)];
  }
  return [];
}

async function collectedRounds(recording: Recording, readPacked: ReadPacked): Promise<Round[]> {
  const [main] = recording.calls;
  for (const { via, pieces } of main ? await collectedDuring(recording, main) : []) {
    const listed = await movesListed(pieces, readPacked);
    if (listed.kind === 'read') return roundsIn(listed, via);
  }
  return [];
}

export async function looseRounds(recording: Recording, readPacked: ReadPacked): Promise<Rounds> {
  const speaks = speaksOfHanoi(recording.program.source);
  const listed = await movesPrinted(recording.prints, readPacked);
  let rounds = listed.kind === 'read' ? roundsIn(listed, 'printed') : await keptRounds(recording);
  if (rounds.length === 0 && listed.kind !== 'read' && speaks)
    rounds = await collectedRounds(recording, readPacked);

  if (rounds.some(isConvincing)) return rounds;
  if (!speaks) return [];
  if (rounds.length === 0 && listed.kind === 'unclear')
    return { kind: 'text', line: undefined, text: listed.text };
  // Any other recursion that names two things, such as a walk over a graph, names no disk.
  const namesDisks = /\bdis[ck]/i.test(recording.output.slice(0, 1000));
  const isDoubtful = (round: Round): boolean =>
    (!namesDisks && round.moves.some(({ made }) => made.call.definition.recursive)) ||
    (round.moves.length < 3 && !isSolved(round));
  return rounds.some(isDoubtful) ? [] : rounds;
}
