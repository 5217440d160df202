import { About, MOST_PHOTOGRAPH_BYTES, PhotographQuery } from '..';
import { BYTES, type Routes } from '../route';

const anyone = { tag: 'About', access: 'anyone' } as const;
const signedIn = { tag: 'About', access: 'session' } as const;

export const ABOUT_ROUTES = {
  'GET /about': { ...anyone, summary: 'What the About page shows', response: About, reads: ['about'] },
  'GET /about/photograph': {
    ...anyone,
    summary: 'Its photograph',
    file: { description: 'A JPEG, PNG or WebP file', types: ['image/*'] },
    reads: ['about'],
  },
  'DELETE /admin/about/photograph': { ...signedIn, summary: 'Bring the drawing back', touches: ['about'] },
  'PUT /admin/about/photograph': {
    ...signedIn,
    summary: 'Put a photograph in place of the drawing',
    description: `The body is a JPEG, PNG or WebP file, as ${BYTES}.`,

    query: PhotographQuery,
    bytes: [BYTES],
    bodyLimit: MOST_PHOTOGRAPH_BYTES,
    touches: ['about'],
  },
} satisfies Routes;
