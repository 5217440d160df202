import { bootstrapApplication } from '@angular/platform-browser';
import { keepInstallOffer } from '@chessdrills/ui/install/install-offer';
import { App } from './app/app';
import { appConfig } from './app/app.config';

keepInstallOffer();
bootstrapApplication(App, appConfig).catch(console.error);
