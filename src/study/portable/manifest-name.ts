/** A folder that holds this file is a study's. It stands apart so that looking for it does not load zod. */
export const MANIFEST = 'arclens-manifest.json';
