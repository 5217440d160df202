import type { Routes } from '@angular/router';
import { signedOut } from '@chessdrills/ui/session/guards';
import { ConfirmEmailPage } from './confirm-email-page';
import { FirstOperatorPage } from './first-operator-page';
import { ForgotPasswordPage } from './forgot-password-page';
import { LinkPage } from './link-page';
import { ResetPasswordPage } from './reset-password-page';
import { SignInPage } from './sign-in-page';
import { SignUpPage } from './sign-up-page';
import { UnsubscribePage } from './unsubscribe-page';

export default [
  { path: 'sign-up', title: 'Create an account', canActivate: [signedOut], component: SignUpPage },
  { path: 'sign-in', title: 'Sign in', canActivate: [signedOut], component: SignInPage },
  { path: 'sign-in/link', title: 'Sign in', component: LinkPage },
  { path: 'forgot-password', title: 'Forgot password', component: ForgotPasswordPage },
  { path: 'reset-password', title: 'Choose a new password', component: ResetPasswordPage },
  { path: 'confirm-email', title: 'Confirm your address', component: ConfirmEmailPage },
  { path: 'unsubscribe', title: 'Stop the weekly mail', component: UnsubscribePage },
  { path: 'first-operator', title: 'First operator', component: FirstOperatorPage },
] satisfies Routes;
