// For slides: the step on show as a picture, and the whole run as an animated GIF.

import { useEffect, useState } from "preact/hooks";
import { Gif } from "../../board/gif.js";
import { drawSlide, HEIGHT, WIDTH } from "../../board/slide.js";
import { workUntil } from "../../engine/slices.js";
import { useHost, useWords } from "../../ui/context.js";
import { Button } from "../../ui/controls.jsx";
import { scenesOnShow } from "../view.jsx";
import { Film, MOST_FRAMES } from "./film.js";
import { panelsOf } from "./panels.jsx";

/** @import { Palette } from "../../board/pen.js" */
/** @import { Player } from "../../state/player.js" */
/** @import { WholeLab } from "../models.js" */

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
  const words = useWords();
  const { t } = words;
  const { download, root } = useHost();
  const [film, setFilm] = useState(/** @type {Film | undefined} */ (undefined));
  const [progress, setProgress] = useState(0);

  /** @param {CanvasRenderingContext2D} context @param {Moment} moment */
  const drawStep = (context, moment) =>
    drawSlide(context, slidePanels(words, state, moment), {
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
        <Button key="gif" class="gif" onPress={() => setFilm(film ? undefined : new Film(state))}>
          {t(film ? "slide.cancel" : "slide.gif")}
        </Button>
      </div>
      <p class="note">{t("slide.help", { most: MOST_FRAMES })}</p>
    </>
  );
}
