import adapter from '@sveltejs/adapter-static';

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    // Kit's generated root uses a deprecated tag; our own files still get the warning.
    warningFilter: ({ code, filename }) =>
      !(code === 'const_tag_deprecated' && filename?.includes('.svelte-kit')),
  },
  // Not the usual "_app": GitHub Pages hides folders that start with an underscore.
  kit: { adapter: adapter(), appDir: 'app' },
};
