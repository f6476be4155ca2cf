import type { DataBoard, Scene } from '$lib/player/board/data-board';
import { TAG_HEIGHT, type Bundle, type Shape, type Tag } from '$lib/player/board/shapes';
import { truncate } from '$lib/player/layout/text';
import { plainValues } from '$lib/recording/plain';
import type { Recursion } from '$lib/recording/recursion';
import type { Size } from '$lib/ui/size';
import { drawCells } from './cells';
import { describe } from './describe';
import { extentAround, type Extent } from './extent';
import type { Grid } from './grid';
import { labelsFor } from './labels';
import { layOut } from './layout';
import { drawBundle, drawIndices, drawPath, drawRing, drawTags } from './pointers';
import { differences, type Point } from './sheet';
import { GridHistory, partOf, type View } from './view';
import { gridWordsFor } from './words';

const MAX_TAG_PX = 80;

/** Where a window should be: at the current place, or else at the latest news. */
function focusOf({ place, path, marks, extent }: View): Point {
  const [row, column] = place;
  if (row !== undefined && column !== undefined) return [row, column];
  const near = path.at(-1) ?? differences(marks.before, marks.now)[0];
  return [row ?? near?.[0] ?? extent.rows[0], column ?? near?.[1] ?? extent.columns[0]];
}

const isUnderLabel = (tag: Tag, bundle: Bundle): boolean =>
  tag.x > bundle.x - TAG_HEIGHT && tag.y < bundle.y && bundle.y - tag.y < TAG_HEIGHT;

export function gridBoard(recursion: Recursion, grid: Grid): DataBoard {
  const history = new GridHistory(recursion, grid);
  const names = [grid.place?.row, grid.place?.column].map(
    (axis) => axis && truncate(axis.text, MAX_TAG_PX),
  );

  /** What a trusted call changed. If that is nothing, the cell, row or column that it was given. */
  function bundledBy({ returned, now }: Scene, view: View): Extent | undefined {
    if (!returned) return undefined;
    const changed = extentAround(history.changedBy(returned) ?? []);
    if (changed) return changed;
    const isOwn = returned.definition === recursion.definition;
    const [row, column] = isOwn
      ? history.placeOf(returned, returned.start)
      : history.placeOf(view.call, now.time);
    if (!isOwn && !view.call && returned.inside === 0) return undefined;
    return {
      rows: row === undefined ? view.extent.rows : [row, row + 1],
      columns: column === undefined ? view.extent.columns : [column, column + 1],
    };
  }

  function draw(scene: Scene, size: Size): Shape[] {
    const view = history.viewOf(scene);
    if (!view) return [];
    const layout = layOut(view.extent, view.look, names[0], !!names[1], focusOf(view), size);
    const bundled = scene.bundle === undefined ? undefined : bundledBy(scene, view);
    const bundles = bundled ? [drawBundle(bundled, scene.bundle ?? '', layout)] : [];
    const tags = drawTags(view.place, names, layout, size);
    return [
      ...drawCells(view, layout, !!bundled, scene.now.time),
      ...drawIndices(view, layout),
      ...drawPath(view, layout),
      ...drawRing(view, layout),
      ...tags.filter((tag) => !bundles.some((bundle) => isUnderLabel(tag, bundle))),
      ...bundles,
    ];
  }

  const { extent, look } = history.settingAt(0);
  const columns = extent.columns[1] - extent.columns[0];
  return {
    leastWidth: Math.max(240, Math.min(110 + columns * Math.max(28, look.textWidth + 16), 460)),
    draw,
    stateAt(scene) {
      const view = history.viewOf(scene);
      return {
        value: view ? plainValues(scene.now)(view.value) : null,
        part: view?.call ? partOf(view) : null,
      };
    },
    describe: (scene) => describe(grid, history.viewOf(scene), gridWordsFor(scene.lang)),
    labelsOf: labelsFor(recursion, grid),
    changesBy(call, lang) {
      const changed = history.changedBy(call);
      return changed?.length ? gridWordsFor(lang).changed(changed.length) : undefined;
    },
  };
}
