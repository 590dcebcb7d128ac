import { useLayoutEffect, useRef } from "preact/hooks";
import { ExportButton, Figure, type Size } from "../controls/figure.tsx";
import { chooseVerb } from "../controls/verb-button.tsx";
import { percent } from "../numbers.ts";
import { isTyping } from "../shortcuts.ts";
import { go, openVerb, otherVerb, parameter, returns, wanted } from "../state/address.ts";
import { classes, mainClassOf } from "../state/classes.ts";
import { lemma, report } from "../state/report.ts";
import { drawMap, extentOf, type Outlook, type Spot, sceneOf } from "./map-drawing.ts";

const WHOLE: Outlook = { x: 0.5, y: 0.5, zoom: 1 };
const ZOOM_STEP = 1.6;
const MOST_ZOOM = 64;
/** In pixels. */
const [REACH, PAN_STEP, LEAST_DRAG] = [16, 120, 4];
/** The wheel and the fingers move the picture as it is. It is drawn again once they rest. */
const REST_MS = 120;

const at = parameter("at");

function outlookInAddress(): Outlook {
  const [x, y, zoom] = at.value?.split(",").map(Number) ?? [];
  return [x, y, zoom].every(Number.isFinite) && zoom >= 1 ? { x, y, zoom } : WHOLE;
}

type Pixel = [x: number, y: number];

export function MapView() {
  const host = useRef<HTMLDivElement>(null);
  const outlook = outlookInAddress();
  const chosen = [openVerb.value, otherVerb.value].filter((verb) => verb !== undefined);
  const scene = useRef(sceneOf(outlook, { width: 1, height: 1 }, []));
  // `outlook` is where a gesture has got to while the picture has not been drawn again.
  const gesture = useRef({
    outlook: undefined as Outlook | undefined,
    timer: 0,
    dragged: 0,
    fingers: new Map<number, Pixel>(),
  }).current;
  // Reading the classes here has the map drawn again when they change.
  classes.value;

  function look(next: Outlook, wait = 0): void {
    gesture.outlook = next;
    const drawn = scene.current.outlook;
    const [across, down] = extentOf(next, scene.current.size);
    const shift = `translate(${(drawn.x - next.x) * across}px, ${(drawn.y - next.y) * down}px)`;
    host.current!.querySelector("svg")!.style.transform = `${shift} scale(${next.zoom / drawn.zoom})`;
    clearTimeout(gesture.timer);
    gesture.timer = setTimeout(() => {
      // Drawing now would replace the elements that the fingers are on.
      if (gesture.fingers.size > 0) return;
      gesture.outlook = undefined;
      go({ at: [next.x.toFixed(4), next.y.toFixed(4), next.zoom.toFixed(2)].join() }, "replaceState");
    }, wait);
  }

  /** Shifts the window by so many pixels, after zooming about a pixel of it. */
  function steer({ right = 0, down = 0, factor = 1, about = [0, 0] }, wait = 0): void {
    const { x, y, zoom } = gesture.outlook ?? outlookInAddress();
    const { size } = scene.current;
    const next = Math.min(MOST_ZOOM, Math.max(1, zoom * factor));
    const [width, height] = extentOf({ x, y, zoom }, size);
    const within = (value: number) => Math.min(1, Math.max(0, value));
    const pull = 1 - zoom / next;
    const [offX, offY] = [right + (about[0] - size.width / 2) * pull, down + (about[1] - size.height / 2) * pull];
    look({ x: within(x + offX / width), y: within(y + offY / height), zoom: next }, wait);
  }

  /** Zooming in goes to the open verb, unless the reader has panned away from it. */
  function zoomBy(factor: number): void {
    const { x, y, zoom } = gesture.outlook ?? outlookInAddress();
    const isInView = scene.current.spots.some(({ verb }) => verb === openVerb.value);
    const point = (factor > 1 && isInView && report.verbs[openVerb.value!].point) || [x, y];
    look({ x: point[0], y: point[1], zoom: Math.min(MOST_ZOOM, Math.max(1, zoom * factor)) });
  }

  function pixelOf({ clientX, clientY }: MouseEvent): Pixel {
    const { left, top } = host.current!.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function verbAt(event: MouseEvent): number | undefined {
    const [x, y] = pixelOf(event);
    const name = event.target instanceof SVGTextElement ? event.target.textContent : undefined;
    const away = (spot: Spot) => (lemma(spot.verb) === name ? -1 : Math.hypot(spot.x - x, spot.y - y));
    return scene.current.spots.filter((spot) => away(spot) < REACH).sort((a, b) => away(a) - away(b))[0]?.verb;
  }

  /** One finger or the mouse pans. Two fingers also zoom, by how their distance changes. */
  function onPointerMove(event: PointerEvent): void {
    const { fingers } = gesture;
    const [from, to] = [fingers.get(event.pointerId), pixelOf(event)];
    if (!from) {
      const verb = verbAt(event);
      host.current!.title = verb === undefined ? "" : `${lemma(verb)}: ${mainClassOf(verb).title}`;
      return;
    }
    const distance = (a: Pixel, b: Pixel) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    const other = [...fingers.values()].find((finger) => finger !== from);
    fingers.set(event.pointerId, to);
    gesture.dragged += distance(from, to);
    if (other) steer({ factor: distance(to, other) / (distance(from, other) || 1), about: other }, REST_MS);
    else if (gesture.dragged > LEAST_DRAG) steer({ right: from[0] - to[0], down: from[1] - to[1] }, REST_MS);
  }

  function onPointerDown(event: PointerEvent): void {
    if (gesture.fingers.size === 0) gesture.dragged = 0;
    if (event.button === 0) gesture.fingers.set(event.pointerId, pixelOf(event));
  }

  function onPointerEnd({ pointerId }: PointerEvent): void {
    if (gesture.fingers.delete(pointerId) && gesture.outlook) look(gesture.outlook);
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : 30 * event.deltaY;
    steer({ factor: ZOOM_STEP ** (-pixels / 150), about: pixelOf(event) }, REST_MS);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP }[event.key];
    const right = { ArrowLeft: -PAN_STEP, ArrowRight: PAN_STEP }[event.key] ?? 0;
    const down = { ArrowUp: -PAN_STEP, ArrowDown: PAN_STEP }[event.key] ?? 0;
    if (isTyping(event)) return;
    if (factor) zoomBy(factor);
    else if ((right || down) && !(event.target as Element).closest("aside")) steer({ right, down });
    else return;
    event.preventDefault();
  }

  // The keys work wherever the focus is, as it is elsewhere after a search.
  useLayoutEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => {
      removeEventListener("keydown", onKeyDown);
      clearTimeout(gesture.timer);
    };
  }, []);

  // A verb that is opened or searched for is brought into view. After Back or a reload, the address says where to look.
  const visit = useRef<number>(undefined);
  useLayoutEffect(() => {
    const point = visit.current === returns.value && report.verbs[chosen[0] ?? -1]?.point;
    visit.current = returns.value;
    const isInView = scene.current.spots.some(({ verb }) => verb === chosen[0]);
    if (point && !isInView) look({ ...outlook, x: point[0], y: point[1] });
  }, [chosen[0], wanted.value, returns.value]);

  function draw(size: Size): Element {
    scene.current = sceneOf(outlook, size, chosen);
    return drawMap(scene.current, "screen");
  }

  return (
    <>
      <div class="toolbar">
        <button type="button" aria-label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => zoomBy(1 / ZOOM_STEP)}>
          −
        </button>
        <button type="button" onClick={() => look(WHOLE)}>
          Whole map
        </button>
        <span class="quiet hint">
          Lines lead to the open verb’s nearest verbs. The map keeps {percent(report.mapFidelity!)} of such verbs
          closest, and long distances mean little. Colours are classes, and repeat.
        </span>
        <ExportButton name="map" draw={() => drawMap(scene.current, "print")} />
      </div>
      <Figure
        class="figure map"
        host={host}
        draw={draw}
        role="application"
        aria-label="Map of the verbs"
        tabIndex={0}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerEnd}
        onPointerLeave={onPointerEnd}
        onClick={(event) => {
          const verb = gesture.dragged > LEAST_DRAG ? undefined : verbAt(event);
          if (verb !== undefined) chooseVerb(verb, event);
        }}
        onWheel={onWheel}
      />
    </>
  );
}
