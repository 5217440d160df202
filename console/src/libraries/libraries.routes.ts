import { SITE_LIBRARIES } from '@chessdrills/ui/libraries/library-scope';
import { libraryRoutes } from '@chessdrills/ui/libraries/library-routes';
import { SiteLibrariesPage } from './site-libraries-page';

export default libraryRoutes(SITE_LIBRARIES, SiteLibrariesPage);
