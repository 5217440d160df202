import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { About } from '@chessdrills/contracts/http';

/** The operator's photograph, or else the drawing. */
@Component({
  selector: 'app-about-picture',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <figure class="stack tight">
      @if (photograph(); as photograph) {
        <img [src]="photograph.url" [alt]="photograph.description" />
      } @else {
        <img
          src="puppy.svg"
          width="800"
          height="500"
          alt="A drawing: a delighted puppy rests its paw on a queen, while across the chessboard the founder, head in hand, looks at a toppled king."
        />
        <figcaption class="small soft">The founder, having counted one defender too many.</figcaption>
      }
    </figure>
  `,
  styles: `
    figure {
      margin: 0;
      text-align: center;
    }
    img {
      max-width: 100%;
      height: auto;
      max-height: 80vh;
      margin: 0 auto;
      border-radius: 18px;
      object-fit: contain;
    }
  `,
})
export class AboutPicture {
  readonly photograph = input.required<About['photograph']>();
}
