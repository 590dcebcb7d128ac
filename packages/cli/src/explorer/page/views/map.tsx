import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ExportButton, Figure, type Size } from "../controls/figure.tsx";
import { chooseVerb } from "../controls/verb-button.tsx";
import { isTyping } from "../shortcuts.ts";
import { openVerb, otherVerb } from "../state/address.ts";
import { classesOf, mainClassOf, titleOf } from "../state/classes.ts";
import { lemma, report } from "../state/report.ts";
import { drawMap, extentOf, type Outlook, type Spot, spotsIn } from "./map-drawing.ts";

const WHOLE: Outlook = { x: 0.5, y: 0.5, zoom: 1 };
const ZOOM_STEP = 1.6;
const MOST_ZOOM = 64;
/** In pixels. */
const [REACH, PAN_STEP, LEAST_DRAG] = [16, 120, 4];
/** The wheel and the pointer move the picture as it is; it is drawn again once they rest. */
const REST_MS = 120;

export function MapView() {
  const host = useRef<HTMLDivElement>(null);
  const [outlook, setOutlook] = useState(WHOLE);
  const drawn = useRef({ spots: [] as Spot[], size: { width: 1, height: 1 } });
  const gesture = useRef({ outlook, timer: 0, dragged: 0 }).current;
  const chosen = [openVerb.value, otherVerb.value].filter((verb) => verb !== undefined);
  const classIds = report.verbs.map((_, verb) => classesOf(verb)[0]);

  function look(next: Outlook, wait = 0): void {
    gesture.outlook = next;
    const [across, down] = extentOf(next, drawn.current.size);
    const shift = `translate(${(outlook.x - next.x) * across}px, ${(outlook.y - next.y) * down}px)`;
    host.current!.querySelector("svg")!.style.transform = `${shift} scale(${next.zoom / outlook.zoom})`;
    clearTimeout(gesture.timer);
    gesture.timer = setTimeout(() => setOutlook({ ...next }), wait);
  }

  /** Shifts the window by so many pixels, after zooming about a point that is given from its middle. */
  function steer({ right = 0, down = 0, factor = 1, about = [0, 0] }, wait = 0): void {
    const { x, y, zoom } = gesture.outlook;
    const next = Math.min(MOST_ZOOM, Math.max(1, zoom * factor));
    const [width, height] = extentOf(gesture.outlook, drawn.current.size);
    const within = (value: number) => Math.min(1, Math.max(0, value));
    const pull = 1 - zoom / next;
    look(
      {
        x: within(x + (right + about[0] * pull) / width),
        y: within(y + (down + about[1] * pull) / height),
        zoom: next,
      },
      wait,
    );
  }

  function pointer({ clientX, clientY }: MouseEvent): [number, number] {
    const { left, top } = host.current!.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function verbAt(event: MouseEvent): number | undefined {
    const [x, y] = pointer(event);
    const name = event.target instanceof SVGTextElement ? event.target.textContent : undefined;
    const away = (spot: Spot) => (lemma(spot.verb) === name ? 0 : Math.hypot(spot.x - x, spot.y - y));
    return drawn.current.spots.filter((spot) => away(spot) < REACH).sort((a, b) => away(a) - away(b))[0]?.verb;
  }

  function onPointerMove(event: PointerEvent): void {
    if (event.buttons === 1) {
      gesture.dragged += Math.hypot(event.movementX, event.movementY);
      if (gesture.dragged > LEAST_DRAG) steer({ right: -event.movementX, down: -event.movementY }, REST_MS);
      return;
    }
    const verb = verbAt(event);
    host.current!.title = verb === undefined ? "" : `${lemma(verb)}: ${titleOf(mainClassOf(verb))}`;
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    const [x, y] = pointer(event);
    const { width, height } = drawn.current.size;
    const pixels = event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : 30 * event.deltaY;
    steer({ factor: ZOOM_STEP ** (-pixels / 150), about: [x - width / 2, y - height / 2] }, REST_MS);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const move = {
      ArrowLeft: { right: -PAN_STEP },
      ArrowRight: { right: PAN_STEP },
      ArrowUp: { down: -PAN_STEP },
      ArrowDown: { down: PAN_STEP },
      "+": { factor: ZOOM_STEP },
      "=": { factor: ZOOM_STEP },
      "-": { factor: 1 / ZOOM_STEP },
    }[event.key];
    if (!move || isTyping(event)) return;
    event.preventDefault();
    steer(move);
  }

  function draw(size: Size): Element {
    drawn.current = { size, spots: spotsIn(outlook, size) };
    return drawMap(drawn.current.spots, size, (verb) => classIds[verb], chosen);
  }

  // A verb that is opened elsewhere is brought into view.
  useLayoutEffect(() => {
    const point = report.verbs[chosen[0] ?? -1]?.point;
    if (point && !drawn.current.spots.some(({ verb }) => verb === chosen[0]))
      look({ ...outlook, x: point[0], y: point[1] });
  }, [chosen[0]]);

  return (
    <>
      <div class="toolbar">
        <button type="button" aria-label="Zoom in" onClick={() => steer({ factor: ZOOM_STEP })}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => steer({ factor: 1 / ZOOM_STEP })}>
          −
        </button>
        <button type="button" onClick={() => look(WHOLE)}>
          Whole map
        </button>
        <span class="quiet hint">
          Similar verbs lie close (UMAP); long distances mean little. Colours are classes, and repeat.
        </span>
        <ExportButton host={host} name="map" />
      </div>
      <Figure
        class="figure map"
        host={host}
        draw={draw}
        role="application"
        aria-label="Map of the verbs"
        tabIndex={0}
        onPointerDown={() => (gesture.dragged = 0)}
        onPointerMove={onPointerMove}
        onClick={(event) => {
          const verb = gesture.dragged > LEAST_DRAG ? undefined : verbAt(event);
          if (verb !== undefined) chooseVerb(verb, event);
        }}
        onWheel={onWheel}
        onKeyDown={onKeyDown}
      />
    </>
  );
}
