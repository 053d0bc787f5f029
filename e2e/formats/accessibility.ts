import { AxeBuilder } from '@axe-core/playwright';

/** What axe finds in the open dialog. Its legacy mode opens no second page, which Electron would refuse. */
export async function seriousViolations(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().include('dialog').analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
