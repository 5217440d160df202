import { About, MOST_PHOTOGRAPH_BYTES, PhotographQuery } from '..';
import { BYTES, type Routes } from '../route';

export const ABOUT_ROUTES = {
  'GET /about': {
    access: 'anyone',
    scope: 'public',
    summary: 'What the About page shows',
    response: About,
    reads: ['about'],
  },
  'GET /about/photograph': {
    access: 'anyone',
    scope: 'public',
    summary: "The About page's photograph",
    file: { description: 'A JPEG, PNG or WebP file', types: ['image/*'] },
    reads: ['about'],
  },
  'DELETE /admin/about/photograph': {
    access: 'session',
    scope: 'none',
    summary: 'Bring the drawing back',
    touches: ['about'],
  },
  'PUT /admin/about/photograph': {
    access: 'session',
    scope: 'none',
    summary: 'Put a photograph in place of the drawing',
    description: `The body is a JPEG, PNG or WebP file, as ${BYTES}.`,

    query: PhotographQuery,
    bytes: [BYTES],
    bodyLimit: MOST_PHOTOGRAPH_BYTES,
    touches: ['about'],
  },
} satisfies Routes;
