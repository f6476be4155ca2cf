export const LEAF_DIRECTIVES = ['player', 'exercise', 'storyboard', 'chart'] as const;
export const CHECK = 'check';
export const CHALLENGE = 'challenge';
export const LISTING = 'listing';
export const PHRASE = 'show';

export const BLOCK_DIRECTIVES: readonly string[] = [...LEAF_DIRECTIVES, CHECK, CHALLENGE, LISTING];
