export const solver = {
  via: {
    printed: '',
    data: 'The moves are those that it makes on its own pegs.',
    returned: 'The moves are those that it returns.',
    collected: 'The moves are taken from the list or string that it builds.',
  },
  labellings: {
    'from-zero': 'It numbers its disks from 0. Here they are numbered from 1.',
    'from-largest': 'It numbers its disks from the largest. Here disk 1 is the smallest.',
    sizes: 'It has its own labels for the disks. Here they are numbered from 1, the smallest.',
  },
  index: (given: number): string =>
    `Disks also move when the size is 0, so the ${given} that it is given is read as the largest disk’s index.`,
  unread: 'The moves could not be read, so they are not judged.',
  unreadText: (line: number | undefined, text: string): string =>
    `${line ? `Line ${line}` : 'It'} prints “${text}”, which does not show which peg a disk leaves and which it goes to.`,
  lostDisk: (line: number): string =>
    `After line ${line}, its pegs no longer hold each disk once, so its moves cannot be followed.`,
  unreadBecause: {
    data: 'It prints no move, and its pegs were not found among its variables.',
    untraced:
      'Its calls follow the plan, but what it prints afterwards could not be matched with them.',
  },
  printMoves: 'To have it judged, print each move with the names of its two pegs.',
  dilemma: 'This program can be read in two ways.',
  questions: {
    reversed: {
      ask: 'Which peg does each move name first?',
      no: 'The one that the disk leaves',
      yes: 'The one that the disk goes to',
    },
    numbered: {
      ask: 'Does the number in each move name the disk?',
      no: 'No, it is something else',
      yes: 'Yes, it is the disk',
    },
    index: {
      ask: 'What is the number that the first call is given?',
      no: 'How many disks there are',
      yes: 'The largest disk, counting from 0',
    },
    total: {
      ask: 'Its base case tests against a number that is one more than the disks that it moves. What is that number?',
      no: 'Only where to stop',
      yes: 'How many disks there are',
    },
    whole: {
      ask: 'Its peg holds more disks than the first call is given. Which have to move?',
      no: 'Only the top ones',
      yes: 'The whole tower',
    },
    data: {
      ask: 'What it says differs from what it does to its own pegs. Which are its moves?',
      no: 'What it says',
      yes: 'What it does to its pegs',
    },
  },
};
