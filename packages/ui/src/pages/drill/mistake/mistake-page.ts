import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { MOTIFS } from '@chessdrills/chess';
import type { VerdictOf } from '@chessdrills/contracts/http';
import { CATALOGUE } from '../../../drill-tiles/drill-catalogue';
import { MOTIF_NAMES } from '../../../refutation/motif-names';
import { draftAnswer } from '../../../sitting/draft';
import { ReviewPanel } from '../../../sitting/review-panel';
import { sit } from '../../../sitting/sitting';
import { SittingStage } from '../../../sitting/sitting-stage';
import { verdictText } from '../../../sitting/verdict-text';
import { CardEnding } from '../cards/card-ending';
import { CardOrigin } from '../cards/card-origin';
import { CardsLeft } from '../cards/cards-left';
import { CardsWait } from '../cards/cards-wait';
import { CARD_ENDINGS } from '../endings';
import { sceneOf } from '../tactics/scene';
import { replyIn, type TacticAnswer } from '../tactics/solution';
import { TacticEntry } from '../tactics/tactic-entry';
import { spokenTask } from '../tactics/words';
import { MistakeBoard } from './mistake-board';
import { MistakeExplanation } from './mistake-explanation';
import { partShown, partsOf } from './parts';
import { captionOf, missText, OCCASIONS, spokenVerdict, wordingOf } from './words';

@Component({
  selector: 'app-mistake-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    CardEnding,
    CardOrigin,
    CardsLeft,
    CardsWait,
    MistakeBoard,
    MistakeExplanation,
    ReviewPanel,
    RouterLink,
    SittingStage,
    TacticEntry,
  ],
  templateUrl: './mistake-page.html',
  styleUrl: './mistake-page.css',
})
export class MistakePage {
  /** From the address: the motif to ask first, the one card to ask, and whether to ask cards before they are due. */
  readonly motif = input<string>();
  readonly card = input<string>();
  readonly ahead = input<string>();

  private readonly known = computed(() => MOTIFS.find((motif) => motif === this.motif()));
  private readonly draft = draftAnswer<'mistake', { move?: string }>({
    blank: () => ({}),
    // The work is done in the head, so a question is kept across a reload even if nothing has been pressed.
    toKeep: () => ({}),
  });
  protected readonly sitting = sit<'mistake'>(() => {
    const card = this.card();
    // One card is a sitting of its own, rather than the end of one that is unfinished.
    const options = card ? { card, newSitting: true } : { motif: this.known(), ahead: this.ahead() === 'true' };
    return {
      request: { drill: 'mistake', lists: 'none', ...options },
      series: 'mistake',
      endings: CARD_ENDINGS,
    };
  }, this.draft);
  /** It fills the board while there is no card to ask. */
  protected readonly example = sceneOf({ drill: 'mistake', fen: CATALOGUE.mistake.tile.fen });
  protected readonly occasions = OCCASIONS;
  protected readonly captionOf = captionOf;
  protected readonly missText = missText;

  protected readonly title = computed(() => {
    const [{ name }, motif] = [CATALOGUE.mistake, this.known()];
    if (this.card()) return `${name} · One card`;
    return motif ? `${name} · ${MOTIF_NAMES[motif]} first` : name;
  });
  protected readonly scene = computed(() => {
    const question = this.sitting.question();
    return question && sceneOf(question);
  });
  protected readonly given = computed(() => (this.sitting.canAnswer() ? undefined : this.draft.value().move));
  protected readonly parts = computed(() => {
    const [question, verdict] = [this.sitting.question(), this.sitting.verdict()];
    return question && verdict ? partsOf(question.fen, { ...verdict, inSet: Boolean(question.setId) }) : [];
  });
  protected readonly part = computed(() => {
    const [shown, verdict] = [this.sitting.shown(), this.sitting.verdict()];
    return verdict && shown !== 'game' ? partShown(this.parts(), shown, verdict) : undefined;
  });
  protected readonly wayOut = computed(() => {
    const verdict = this.card() && this.sitting.verdict();
    return verdict
      ? { label: 'To the game', path: `/games/${verdict.gameId}`, params: { ply: verdict.ply } }
      : undefined;
  });

  protected readonly announcement = computed(() => {
    const [question, scene, verdict] = [this.sitting.question(), this.scene(), this.sitting.verdict()];
    if (verdict) return spokenVerdict(this.textOf(verdict), { ...verdict, inSet: scene?.inSet });
    if (!question || !scene) return '';
    return scene.inSet ? spokenTask(scene, false) : `${captionOf(question)}. ${spokenTask(scene, false)}`;
  });

  protected textOf(verdict: VerdictOf<'mistake'>) {
    return verdictText(verdict, wordingOf(verdict));
  }

  protected answer(answer: TacticAnswer): void {
    this.draft.value.set({ move: replyIn(answer) });
    this.sitting.answer(answer);
  }
}
