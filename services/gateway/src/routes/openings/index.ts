import type { Api, Backend } from '../route';
import { catalogueRoutes } from './catalogue';
import { repertoireRoutes } from './repertoires';
import { uploadRoutes } from './uploads';

export function openingRoutes(api: Api, backend: Backend): void {
  for (const routes of [catalogueRoutes, repertoireRoutes, uploadRoutes]) routes(api, backend);
}
