import { inject, Injectable } from '@angular/core';
import { Changes } from '@chessdrills/ui/api/changes';

/** What a tab keeps in memory, and must read again when another changes it. A `review` changes only My games. */
type Topic = 'registration' | 'preferences' | 'repertoires' | 'older results' | 'games' | 'review';

/** Keeps the app's tabs in step. A frozen tab misses messages, so no write may count on them. */
@Injectable({ providedIn: 'root' })
export class OtherTabs {
  private readonly channel = new BroadcastChannel('chess-drills-practice');
  private readonly listeners: [Topic, () => unknown][] = [];

  constructor() {
    const changes = inject(Changes);
    this.channel.onmessage = ({ data: topics }: MessageEvent<Topic[]>) => {
      for (const [topic, listener] of this.listeners) if (topics.includes(topic)) listener();
      changes.announce(topics.includes('review') ? 'games' : null);
    };
  }

  /** After any change to the storage. Their pages then make their queries again. */
  tell(...topics: Topic[]): void {
    this.channel.postMessage(topics);
  }

  on(topic: Topic, listener: () => unknown): void {
    this.listeners.push([topic, listener]);
  }
}
