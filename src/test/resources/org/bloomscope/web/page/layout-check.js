// Plays a lesson to its end with Skip and Next, and returns the layout errors of all frames.
// If allowsScrolling is false, a pending question must be visible without scrolling.
const [allowsScrolling, done] = arguments;
const MIN_TARGET_SIZE = 44, MIN_LABEL_SIZE = 7, MAX_FRAME_COUNT = 500;
const errors = [];
const findAll = selector => [...document.querySelectorAll('#page ' + selector)];
const findVisible = selector => findAll(selector).filter(element => element.getClientRects().length);
const getBounds = element => element.getBoundingClientRect();
const isWithin = (inner, outer) => inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1
    && inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
const getName = element => element.id || element.className || element.tagName;
const getStepLabel = () => findAll('#steps')[0].textContent;
const check = (condition, message) => condition || errors.push(getStepLabel() + ': ' + message);
const viewport = {top: 0, left: 0, bottom: innerHeight, right: innerWidth};
addEventListener('error', event => errors.push(event.message));

function checkRegions() {
  const root = document.documentElement, footerTop = getBounds(findAll('footer')[0]).top;
  check(root.scrollWidth <= innerWidth && root.scrollHeight <= innerHeight, 'the page scrolls');
  findVisible(':is(#steps, .transport > :not(progress), .key-bar > *)')
      .forEach(control => check(isWithin(getBounds(control), viewport), getName(control) + ' is off the screen'));
  findVisible('main > *').forEach(region =>
      check(isWithin(getBounds(region), {...viewport, bottom: footerTop}), getName(region) + ' is under the buttons'));
  findVisible('.waiting :is(h2, button, input)').forEach(part =>
      check(allowsScrolling || isWithin(getBounds(part), getBounds(findAll('#card')[0])), 'the question is cut'));
}

function checkText() {
  findVisible(':is(#card, .slide, aside)').forEach(container => check(
      container.scrollHeight - container.clientHeight - container.scrollTop <= 2
          || (getComputedStyle(container).overflowY === 'auto' && getComputedStyle(container, '::after').position === 'sticky'),
      getName(container) + ' hides text without a scroll indicator'));
  findAll('.term').forEach(term => check(getComputedStyle(term).textDecorationStyle === 'dotted', 'a term has no underline'));
  check(!/\bclick/i.test(findAll('.app')[0].textContent), 'the text says "click"');
}

function checkTargets() {
  findVisible(':is(a, button, input, select)').filter(target => !target.closest('.visually-hidden')).forEach(target =>
      check(Math.min(getBounds(target).width, getBounds(target).height) >= MIN_TARGET_SIZE - 0.5,
          getName(target) + ' is smaller than ' + MIN_TARGET_SIZE + ' px'));
  findVisible('[type=range]').forEach(slider => check(
      slider.previousElementSibling.textContent + slider.nextElementSibling.textContent === '−+', slider.id + ' has no − and +'));
}

function checkFigure() {
  const figureBounds = getBounds(findAll('#figure')[0]);
  check(innerWidth > 700 || findVisible('#figure > :is(figure, .slide, aside:not(.keys))').length === 1, 'two figures are visible');
  findVisible('#figure :is(.canvas, .figure-controls)')
      .forEach(part => check(isWithin(getBounds(part), figureBounds), 'the figure is cut'));
  findVisible('.canvas svg').forEach(svg => {
    const scale = Math.min(getBounds(svg).width / svg.viewBox.baseVal.width, getBounds(svg).height / svg.viewBox.baseVal.height);
    const minSize = Math.min(...[...svg.querySelectorAll('text')].map(text => text.closest('[font-size]').getAttribute('font-size') * scale));
    check(minSize >= MIN_LABEL_SIZE, 'a label is ' + minSize.toFixed(1) + ' px');
  });
}

async function playLesson() {
  let previous;
  for (let frameCount = 0; frameCount < MAX_FRAME_COUNT; frameCount++) {
    while (findAll(':is(.busy, .transport [aria-disabled=true])').length) await new Promise(resolve => setTimeout(resolve, 5));
    checkRegions();
    checkText();
    checkTargets();
    checkFigure();
    const next = findAll('#next:enabled')[0], skip = findAll('#skip')[0];
    if (!next) return;
    const current = {
      stepLabel: getStepLabel(),
      hasQuestion: Boolean(skip),
      nextPosition: [getBounds(next).right, getBounds(next).top].join(),
      figureBounds: JSON.stringify(getBounds(findAll('#figure')[0]))
    };
    check(!previous || previous.nextPosition === current.nextPosition, 'Next moved');
    check(!previous?.hasQuestion || previous.stepLabel !== current.stepLabel || previous.figureBounds === current.figureBounds,
        'feedback moved or resized the figure');
    previous = current;
    (skip ?? next).click();
  }
  errors.push('the end was not reached');
}

playLesson()
    .then(() => check(findAll(':is(#next-lesson, #next:disabled)').length, 'the end was not reached'))
    .catch(failure => errors.push(String(failure)))
    .then(() => done([...new Set(errors)]));
