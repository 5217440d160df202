import type { Routes } from '@angular/router';

export default [
  { path: '', pathMatch: 'full', title: 'For developers', loadComponent: () => import('./developers-page') },
  { path: 'clients', title: 'Example clients', loadComponent: () => import('./clients-page') },
  { path: 'http', title: 'HTTP reference', loadComponent: () => import('./http-page') },
  { path: 'grpc', title: 'gRPC reference', loadComponent: () => import('./grpc-page') },
] satisfies Routes;
