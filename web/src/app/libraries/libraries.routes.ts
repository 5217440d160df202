import { OWN_LIBRARIES } from '@chessdrills/ui/libraries/library-scope';
import { libraryRoutes } from '@chessdrills/ui/libraries/library-routes';
import { LibrariesPage } from './libraries-page';

export default libraryRoutes(OWN_LIBRARIES, LibrariesPage);
