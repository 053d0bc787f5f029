// A screenshot shows neither the pointer nor the keys, so the film draws them over the page. All this runs in the page.

export async function pickUpImage(bytes) {
  const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const { width, height } = image;
  window.carriedImage = Object.assign(document.createElement('canvas'), { width, height });
  window.carriedImage.getContext('2d').drawImage(image, 0, 0);
}

/** `keys` are the labels of the keys that are down. */
export function drawHands({ pointer, isClicking, isCarrying, keys }) {
  const ARROW = `<svg width="20" height="26" viewBox="-1 -1 16 21">
    <path d="M0 0v16l4-3.6 2.6 6 2.6-1.1-2.6-5.8H12z" fill="#fff" stroke="#000" stroke-linejoin="round"/></svg>`;
  const RING = 'translate: -50% -50%; width: 28px; height: 28px; border-radius: 50%; background: #fff5;';
  const KEY = `translate: -50% -100%; min-width: 56px; padding: 0 16px; border-radius: 10px; background: #fff;
    border-bottom: 4px solid #9a9aa6; color: #18181b; font-size: 24px; font-weight: 600; line-height: 48px;
    text-align: center;`;

  const layer = (window.hands ??= document.body.appendChild(document.createElement('div')));
  layer.replaceChildren();
  const put = (content, { x, y }, style = '') => {
    const thing = layer.appendChild(document.createElement('div'));
    if (typeof content === 'string') thing.innerHTML = content;
    else thing.append(content);
    const place = `position: fixed; left: ${Math.round(x)}px; top: ${Math.round(y)}px;`;
    thing.style.cssText = `${place} z-index: 9999; pointer-events: none; ${style}`;
  };

  if (isCarrying) put(window.carriedImage, pointer, 'translate: -50% -50%;');
  if (isClicking) put('', pointer, RING);
  if (pointer) put(ARROW, pointer);
  if (keys.length > 0) put(keys.join(' + '), { x: innerWidth / 2, y: innerHeight - 40 }, KEY);
}
