import { expect } from '@playwright/test';
import { By, Key, type WebDriver, type WebElement } from 'selenium-webdriver';
import { rightDigits } from './practice';

/** What a player sees and does, over WebDriver. Each step waits for what it needs. */
export class StockBrowser {
  private readonly errors: string[] = [];

  constructor(readonly driver: WebDriver) {}

  /** Loads the page afresh, even if only the fragment differs. */
  async open(url: string) {
    await this.loggedErrors();
    await this.driver.get('about:blank');
    await this.driver.get(url);
    // Angular logs every uncaught error.
    await this.driver.executeScript('window.errors = []; console.error = (...words) => errors.push(words.join(" "))');
  }

  async loggedErrors() {
    this.errors.push(...(await this.driver.executeScript<string[]>('return window.errors?.splice(0) ?? []')));
    return this.errors;
  }

  /** Within the practice app. */
  goTo(path: string) {
    return this.driver.executeScript('location.hash = arguments[0]', path);
  }

  async see(text: string | RegExp, within = 'body') {
    const read = () =>
      this.driver.executeScript('return document.querySelector(arguments[0])?.innerText ?? ""', within);
    await expect.poll(read).toMatch(text);
  }

  hear(text: string | RegExp) {
    return this.see(text, 'app-sitting-stage > [role=status]');
  }

  /** A link, button or choice, by how its text begins. */
  click(...texts: string[]) {
    const named = texts.map((text) => `starts-with(normalize-space(), "${text}")`).join(' or ');
    const path = `(//a | //button | //label)[not(@disabled or @aria-disabled="true")][${named}]`;
    return this.use(By.xpath(path), (element) => element.click());
  }

  async clickToOtherTab(text: string) {
    await this.click(text);
    await expect.poll(() => this.driver.getAllWindowHandles()).toHaveLength(2);
    await this.loggedErrors();
    await this.driver.close();
    await this.driver.switchTo().window((await this.driver.getAllWindowHandles())[0]);
  }

  fill(selector: string, text: string) {
    return this.use(By.css(selector), (element) => element.sendKeys(text.replaceAll('\n', Key.RETURN)));
  }

  type(keys: string) {
    return this.driver.actions().sendKeys(keys.replaceAll('\n', Key.RETURN)).perform();
  }

  /** From White's side. */
  async drag(from: string, to: string) {
    const origin = await this.driver.findElement(By.css('cg-board'));
    const { width } = await origin.getRect();
    const along = (index: number) => Math.round(((index - 3.5) * width) / 8);
    const at = (square: string) => ({ origin, x: along(square.charCodeAt(0) - 97), y: along(8 - Number(square[1])) });
    await this.driver.actions().move(at(from)).press().move(at(to)).release().perform();
  }

  /** Answers a question of level 1 rightly, and goes on. */
  async count() {
    await this.hear('Count ');
    const [question, board] = await this.driver.executeScript<string[]>(
      `return [document.querySelector('app-sitting-stage > [role=status]').textContent,
        document.querySelector('[role=img][aria-label^=Chessboard]').getAttribute('aria-label')]`,
    );
    await this.type(`${rightDigits(question, board)}\n`);
    await this.hear('Perfect');
    await this.click('Next question', 'See summary');
  }

  private async use(locator: By, act: (element: WebElement) => Promise<void>) {
    await expect(async () => act(await this.driver.findElement(locator))).toPass({ timeout: 20_000, intervals: [100] });
  }
}
