import { config } from 'zod';

// Before any schema is made. Otherwise zod tries `new Function`, which the site's CSP reports.
config({ jitless: true });
