"""How closely the picture follows the hand. Run with `python -m benchmarks.hand`."""

from io import BytesIO
from statistics import median

import numpy as np
from PIL import Image

from linalg_core.applications.samples import PICTURES
from linalg_core.cloud import parse_cloud
from tests.browser.driver import App
from tests.harness import Server, baseline_server, chromium

FRAME = 1000 / 60
BASELINES = ("recomputed_svd", "cached_svd")

# From the key press to the first frame after the new picture has loaded.
BASELINE_STEP = """() => { window.step = new Promise((resolve) => {
  const image = () => document.querySelector("[data-testid=stImage] img"), before = image().src;
  addEventListener("keyup", () => {
    const start = performance.now();
    const look = () => image()?.src !== before && image()?.complete
      ? resolve(performance.now() - start) : requestAnimationFrame(look);
    look();
  }, { once: true, capture: true });
}); }"""

# From the slider's input event until the frame that shows the new rank has been drawn.
SLIDER_JUMPS = """async (slider, positions) => {
  const canvas = slider.getRootNode().querySelector("[data-testid=rank-canvas]"), times = [];
  const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  for (const position of positions) {
    await drawn();
    const start = performance.now();
    slider.value = position;
    slider.dispatchEvent(new Event("input"));
    do await drawn(); while (canvas.dataset.rank !== slider.ariaValueText);
    times.push(performance.now() - start);
  }
  return times;
}"""

# Moves the pointer that is already down once in every frame, and counts the frames.
DRAG = """async (canvas, [x, y]) => {
  const frame = () => new Promise(requestAnimationFrame), seen = new Set();
  const readout = canvas.getRootNode().querySelector(".readout"), start = await frame();
  for (let step = 0; step < 300; step++) {
    const [clientX, clientY] = [x + 150 * Math.sin(step / 20), y + 150 * Math.sin(step / 31)];
    canvas.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX, clientY }));
    await frame();
    seen.add(readout.textContent);
  }
  return [300_000 / (performance.now() - start), seen.size];
}"""


def baseline_steps(browser, name):
    with baseline_server(name) as server:
        page, times = App(browser, server.url).page, []
        page.goto(server.url)
        page.wait_for_selector("[data-testid=stImage] img", timeout=60_000)
        page.get_by_role("slider").focus()
        for _ in range(12):
            page.evaluate(BASELINE_STEP)
            page.keyboard.press("ArrowRight")
            times.append(page.evaluate("window.step"))
        page.close()
        return times


def slider_times(app, positions):
    """Once the slider has been to its end, and so has fetched every layer."""
    slider = app.page.get_by_test_id("rank-slider")
    slider.press("End")
    app.settle()
    app.page.wait_for_selector("[data-complete=true]", timeout=120_000)
    return slider.evaluate(SLIDER_JUMPS, positions(int(slider.get_attribute("max"))))


def pad_frame_rate(app, link):
    points = np.random.default_rng(0).normal(size=(1000, 2)).round(2) * (2, 1)
    app.open(f"{link}&points={parse_cloud('').moved_to(points).text}")
    x, y = app.on_pad(0.5, 0.5)
    app.drag((x, y), (x + 5, y), release=False)
    sent = app.messages_sent
    rate, readouts = app.pad.locator("canvas").evaluate(DRAG, [x, y])
    calls = app.messages_sent - sent
    app.page.mouse.up()
    assert readouts > 1, "the drag moved nothing"
    return f"{rate:.0f} fps, {calls} calls to the server during the drag"


def large_photo():
    file = BytesIO()
    Image.fromarray(PICTURES["temple"]()).resize((1024, 768), Image.LANCZOS).save(file, "JPEG")
    return file.getvalue()


def main():
    with chromium() as browser:
        baselines = {name: median(baseline_steps(browser, name)) for name in BASELINES}
        with Server() as server:
            app = App(browser, server.url).open("image?k=1")
            step = median(slider_times(app, lambda last: list(range(1, last + 1))))
            for name, other in baselines.items():
                print(f"Slider step: {step:.0f} ms; {name}: {other:.0f} ms, {other / step:.1f}×")
            app.click("Upload")
            app.upload("photo.jpg", large_photo())
            app.expect_text("of the 768 terms")
            random = np.random.default_rng(0)
            jumps = slider_times(app, lambda last: [last, 0, *random.permutation(last).tolist()])
            frames = f"median {median(jumps) / FRAME:.1f} frames, worst {max(jumps) / FRAME:.1f}"
            print(f"Slider jump at 1024×768: {frames}")
            print("Pad, 1,000 points, PCA:", pad_frame_rate(app, "pca?view=draw"))


if __name__ == "__main__":
    main()
