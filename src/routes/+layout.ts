export const prerender = true;
export const trailingSlash = 'always';
// Every page starts from its URL's query, which a prerendered page cannot know.
export const ssr = false;
