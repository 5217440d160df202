import type { Routes } from '@angular/router';
import { KeysPage } from './keys-page';

export default [{ path: '', title: 'API keys', component: KeysPage }] satisfies Routes;
