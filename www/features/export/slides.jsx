// For slides: the step on show as a picture, and the whole run as an animated GIF.

import { useEffect, useState } from "preact/hooks";
import { workUntil } from "../../engine/slices.js";
import { hasTimeline } from "../../store/workspace.js";
import { useHost, useLab, useTranslator } from "../../ui/context.js";
import { Button } from "../../ui/controls.jsx";
import { Film, MOST_FRAMES } from "./film.js";
import { Gif } from "./gif.js";
import { slidePanels } from "./panels.js";
import { drawSlide, HEIGHT, WIDTH } from "./slide.js";

/** @import { Palette } from "../../board/pen.js" */
/** @import { Moment } from "../../store/types.js" */

/** A GIF is smaller than a picture, since it has hundreds of frames. */
const GIF_SCALE = 0.6;
const SLICE_MS = 12;

/** @param {number} scale */
function blankSlide(scale) {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: WIDTH * scale,
    height: HEIGHT * scale,
  });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/** @param {{ palette: () => Palette }} props */
export function SlideExports({ palette }) {
  const { state, timeline } = useLab();
  const translator = useTranslator();
  const { t } = translator;
  const { download, root } = useHost();
  const [film, setFilm] = useState(/** @type {Film | undefined} */ (undefined));
  const [progress, setProgress] = useState(0);

  /** @param {CanvasRenderingContext2D} context @param {Moment} moment */
  const drawStep = (context, moment) =>
    drawSlide(context, slidePanels(translator, state, moment), {
      palette: palette(),
      font: getComputedStyle(root).fontFamily,
    });
  const savePicture = () => {
    const context = blankSlide(1);
    drawStep(context, timeline.now);
    context.canvas.toBlob((png) => png && download("maze-slide.png", png));
  };

  // Cancelling, or closing the dialog, ends this effect and with it the work.
  useEffect(() => {
    if (!film) return;
    const [context, gif] = [blankSlide(GIF_SCALE), new Gif()];
    const stages = (function* () {
      while (!film.isOver) {
        const delay = film.advance();
        yield;
        if (!delay) continue;
        drawStep(context, film.moment);
        yield* gif.add(context.getImageData(0, 0, context.canvas.width, context.canvas.height), delay);
      }
    })();
    const work = () => {
      if (workUntil(performance.now() + SLICE_MS, () => !stages.next().done)) {
        setProgress(film.progress);
        timer = setTimeout(work);
      } else {
        download("maze-run.gif", new Blob([gif.finish()]));
        setFilm(undefined);
      }
    };
    let timer = setTimeout(work);
    return () => {
      clearTimeout(timer);
      film.free();
      setProgress(0);
    };
  }, [film]);

  if (!hasTimeline(state) || timeline.outline.tracks.length === 0) return null;
  return (
    <>
      <div class="bar slides">
        <h3>{t("slide.title")}</h3>
        {film && <progress value={progress} aria-label={t("slide.making")} />}
        <Button key="picture" onPress={savePicture}>
          {t("slide.picture")}
        </Button>
        <Button
          key="gif"
          class="gif"
          onPress={() => setFilm(film ? undefined : new Film(state, timeline.speed))}
        >
          {t(film ? "slide.cancel" : "slide.gif")}
        </Button>
      </div>
      <p class="note">{t("slide.help", { most: MOST_FRAMES })}</p>
    </>
  );
}
