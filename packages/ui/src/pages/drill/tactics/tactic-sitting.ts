import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { TACTIC_LEVEL_NAMES, type TacticDrill } from '@chessdrills/content/course/tactic-levels';
import type { VerdictOf } from '@chessdrills/contracts/http';
import { tacticLevelOf, type TacticLevel } from '@chessdrills/drills';
import { CATALOGUE } from '../../../drill-tiles/drill-catalogue';
import { Icon } from '../../../icon/icon';
import { LeavesFocus } from '../../../keyboard/leaves-focus';
import { draftAnswer } from '../../../sitting/draft';
import { GameButton } from '../../../sitting/game-button';
import { ReviewPanel } from '../../../sitting/review-panel';
import { sit } from '../../../sitting/sitting';
import { SittingStage } from '../../../sitting/sitting-stage';
import { verdictText } from '../../../sitting/verdict-text';
import { CardEnding } from '../cards/card-ending';
import { CardOrigin } from '../cards/card-origin';
import { CardsLeft } from '../cards/cards-left';
import { CardsWait } from '../cards/cards-wait';
import { CARD_ENDINGS, FOCUS_ENDINGS } from '../endings';
import { FOCUS_TITLES } from '../focus-titles';
import { sceneOf, type Scene } from './scene';
import { linesOf, replyIn, type TacticAnswer } from './solution';
import { TacticBoard } from './tactic-board';
import { TacticEntry } from './tactic-entry';
import { TacticExplanation } from './tactic-explanation';
import { spokenTask, spokenVerdict, wordingOf, WORDS } from './words';

@Component({
  selector: 'app-tactic-sitting',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    CardEnding,
    CardOrigin,
    CardsLeft,
    CardsWait,
    GameButton,
    Icon,
    LeavesFocus,
    ReviewPanel,
    RouterLink,
    SittingStage,
    TacticBoard,
    TacticEntry,
    TacticExplanation,
  ],
  templateUrl: './tactic-sitting.html',
  styleUrls: ['../parts.css', '../summary-links.css', './tactic-sitting.css'],
})
export class TacticSitting {
  readonly drill = input.required<TacticDrill>();
  /** None at the player's own level, and with a focus. */
  readonly level = input<TacticLevel>();
  readonly library = input<string>();
  readonly focus = input<keyof typeof FOCUS_TITLES>();

  protected readonly draft = draftAnswer<TacticDrill, { replying: boolean; reply?: string }>({
    blank: () => ({ replying: false }),
    // The work is done in the head, so a question is kept across a reload even if nothing has been pressed.
    toKeep: ({ replying }) => ({ replying }),
  });
  protected readonly sitting = sit<TacticDrill>(() => {
    const [drill, level, focus] = [this.drill(), this.level(), this.focus()];
    if (focus === 'cards') {
      return {
        request: { drill: 'safe', lists: 'none', focus },
        series: 'safe',
        endings: CARD_ENDINGS,
      };
    }
    return {
      request: { drill, lists: 'none', level, library: this.library(), focus },
      series: level ? `${drill}${level}` : drill,
      endings: FOCUS_ENDINGS,
    };
  }, this.draft);
  protected readonly words = WORDS;
  protected readonly levels = TACTIC_LEVEL_NAMES;
  protected readonly path = computed(() => CATALOGUE[this.drill()].path);
  protected readonly title = computed(() => {
    const [focus, level] = [this.focus(), this.level()];
    const kind = focus ? FOCUS_TITLES[focus] : level ? `Level ${level}` : 'My level';
    return this.sitting.titled(`${CATALOGUE[this.drill()].name} · ${kind}`);
  });

  protected readonly scene = computed(() => {
    const question = this.sitting.question();
    return question && sceneOf(question);
  });
  protected readonly sent = computed(() => (this.sitting.canAnswer() ? undefined : this.draft.value().reply));
  protected readonly lines = computed(() => {
    const verdict = this.sitting.verdict();
    return verdict ? linesOf(verdict) : [];
  });
  protected readonly line = computed(() => {
    const shown = this.sitting.shown();
    return shown === 'game' ? undefined : this.lines()[shown ?? 0];
  });
  protected readonly nextLevel = computed(() =>
    tacticLevelOf(this.sitting.verdict()?.summary?.suggestedLevel ?? undefined),
  );

  protected readonly announcement = computed(() => {
    const [scene, verdict] = [this.scene(), this.sitting.verdict()];
    if (!scene) return '';
    return verdict
      ? spokenVerdict(this.textOf(scene, verdict), verdict)
      : spokenTask(scene, this.draft.value().replying);
  });

  protected textOf(scene: Scene, verdict: VerdictOf<TacticDrill>) {
    return verdictText(verdict, wordingOf(scene, verdict));
  }

  protected answer(answer: TacticAnswer): void {
    this.draft.value.update((draft) => ({ ...draft, reply: replyIn(answer) }));
    this.sitting.answer(answer);
  }
}
