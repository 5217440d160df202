import { About, MOST_PHOTOGRAPH_BYTES, PhotographQuery } from '..';
import { BYTES, type Routes } from '../route';

export const ABOUT_ROUTES = {
  'GET /about': {
    tag: 'About',
    summary: 'What the About page shows',
    access: 'anyone',
    response: About,
    reads: ['about'],
  },
  'GET /about/photograph': {
    tag: 'About',
    summary: 'Its photograph',
    access: 'anyone',
    file: { description: 'A JPEG, PNG or WebP file', types: ['image/*'] },
    reads: ['about'],
  },
  'DELETE /admin/about/photograph': {
    tag: 'About',
    summary: 'Bring the drawing back',
    access: 'session',
    touches: ['about'],
  },
  'PUT /admin/about/photograph': {
    tag: 'About',
    summary: 'Put a photograph in place of the drawing',
    description: `The body is a JPEG, PNG or WebP file, as ${BYTES}.`,
    access: 'session',
    query: PhotographQuery,
    bytes: [BYTES],
    bodyLimit: MOST_PHOTOGRAPH_BYTES,
    touches: ['about'],
  },
} satisfies Routes;
