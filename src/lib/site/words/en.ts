import type { Sentence } from '$lib/player/sentence';
import { counted } from '$lib/ui/phrases/en';

export const en = {
  name: 'Towerstep',
  title: 'Towerstep: recursion, one step at a time',
  pages: 'Pages',
  nav: {
    watch: 'Watch',
    lessons: 'Lessons',
    practice: 'Practice',
    code: 'Your code',
    compare: 'Compare',
  },
  newcomer: 'New here?',
  welcome: {
    title: 'Welcome',
    what: 'This is the Tower of Hanoi, solved by recursion.',
    tree: 'Each box in the tree is a smaller copy of the puzzle.',
    course: 'Start the course',
    program: 'Use my own program',
    dismiss: 'Dismiss the welcome',
    opening: (smaller: number): Sentence => ({
      text: `Recursion is solving a problem by way of a smaller one just like it: here, moving ${counted(smaller, 'disk')} aside.`,
      stress: '',
      invitation: 'Press “Don’t care how” to take that as done.',
    }),
    step: 'Press Step.',
    trustAgain: 'Press “Don’t care how”.',
    end: 'That is recursion. Look inside a triangle, or start the course.',
  },
  /** Its own name for itself. */
  language: 'English',
  menu: 'Menu',
  markClass: 'For teachers: mark a class’s challenges',

  options: {
    title: 'Options',
    solver: 'Solver',
    panels: 'Panels',
    theme: 'Theme',
    themes: { auto: 'like the system', light: 'light', dark: 'dark' },
  },

  share: {
    title: 'Share',
    preview: 'Preview',
    fromHere: 'Start at this step',
    autoplay: 'Play by itself',
    caption: 'Caption',
    local:
      'This site is running on your computer, so others cannot open its links. Give the address where it is published.',
    publicAddress: 'Public address',
    badAddress:
      'That is not a web address. Use one like https://example.edu/towerstep/, starting with https:// or http://.',
    link: { label: 'Link', hint: 'opens this very view' },
    iframe: { label: 'Iframe', hint: 'for Canvas, Moodle and most course pages' },
    element: { label: 'Element', hint: 'for pages and slides that allow scripts' },
    singleFile: 'Download as one file',
    programLink: 'opens this program, its input and this step, to be run',
    notRun: 'Run the program to share its player, its pictures, a worksheet or slides too.',
    tooLong:
      'This run is too long for an iframe or a preview. Use the element, or download it as one file.',
    beside: (file: string): string => `download the recording, and put ${file} beside your page`,
    recording: 'Download the recording',
    worksheet: 'Printable worksheet',
    steps: {
      title: 'For slides',
      count: (steps: number): string =>
        `${counted(steps, 'step')}, from the start. Trust more calls for fewer.`,
      tooMany: (limit: number): string =>
        `This run has more than ${limit} steps, which is the limit. Trust more calls, for example with Depth under More.`,
      gif: 'Animated GIF',
      pptx: 'PowerPoint',
      pdf: 'Slides as PDF',
      howToSave: 'Choose “Save as PDF” as the printer.',
      making: 'Drawing the steps',
      cancel: 'Cancel',
    },
    picture: (name: string, format: string): string => `${name} as ${format}`,
    notShown: (panel: string): string =>
      `The ${panel.toLowerCase()} must be on show in the player to be saved.`,
    failed: (reason: string): string => `The file could not be made (${reason}).`,
  },
};
