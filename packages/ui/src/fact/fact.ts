import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** A name and its value, in a `<dl>`. It is an attribute because HTML allows only a `<div>` round the pair. */
@Component({
  selector: 'div[appFact]',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <dt>{{ appFact() }}</dt>
    <dd><ng-content /></dd>
  `,
})
export class Fact {
  readonly appFact = input.required<string>();
}
