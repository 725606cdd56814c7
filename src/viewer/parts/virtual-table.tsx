// A table that draws only the rows on screen, so that its length costs nothing.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Row } from '../../model/report.ts';
import { cellText } from './cells.tsx';
import { Heading, type Sorting } from './sorting.tsx';
import {
  CHARACTER_PIXELS,
  fitTo,
  type GridColumn,
  isName,
  PADDING_CHARACTERS,
  withAnswerWrapped,
} from './table-columns.ts';
import { useSize } from './use-size.ts';

const ROW_PIXELS = 22;
const WRAPPED_LINE_PIXELS = 16;
const HEAD_PIXELS = 26;
const OPEN_LINK_CHARACTERS = 3;
/** Browsers cap an element's height, so a longer table scrolls faster than its rows. */
const MAX_PIXELS = 15_000_000;

export interface TableProps {
  label: string;
  columns: readonly GridColumn[];
  count: number;
  rowAt(index: number): Row | undefined;
  selected?: number;
  onSelect?(index: number): void;
  /** On Enter, a double click, or the link in the row's name. */
  onOpen?(index: number): void;
  /** Told which rows are on screen and how much of a name fits, for a caller that fetches them. */
  onShown?(first: number, end: number, nameCharacters: number): void;
  classOf?(index: number): string | undefined;
  sorting?: Sorting;
  /** When this changes, the rows are others, and the table returns to its top. */
  rowsKey?: unknown;
  /** When this changes, the selected row is brought back into view. */
  revealKey?: unknown;
  /** How many, from the selected one on, are brought into view, as far as they fit. */
  rowsInView?: number;
}

/** The columns, widened for the rows on screen. They never narrow again, so scrolling does not shake them. */
function useWidened(columns: readonly GridColumn[], rows: readonly (Row | undefined)[]): GridColumn[] {
  const widest = useRef(new Map<string, number>()).current;
  return columns.map((column) => {
    if (column.elastic || column.isFixed) return column;
    const lengths = rows.map((row) => (row ? cellText(row, column).length + PADDING_CHARACTERS : 0));
    const width = Math.max(column.width, widest.get(column.key) ?? 0, ...lengths);
    widest.set(column.key, width);
    return { ...column, width };
  });
}

function Cell({ column, row, onOpen }: { column: GridColumn; row: Row; onOpen?(): void }): JSX.Element {
  const text = cellText(row, column);
  const isEmpty = !row[column.key] || row[column.key] === 'none';
  return (
    <td
      class={`${column.isNumeric ? 'number' : ''} ${isEmpty ? 'quiet' : ''} ${column.lines ? 'wrapped' : ''}`}
      title={text.length + 2 > column.width ? text : undefined}
    >
      {column.draw?.(text, row) ?? text}
      {onOpen && (
        <button
          type="button"
          class="open link"
          tabIndex={-1}
          aria-label="Open"
          onClick={(event) => {
            event.stopPropagation();
            onOpen();
          }}
        />
      )}
    </td>
  );
}

export function VirtualTable(props: TableProps): JSX.Element {
  const { label, count, rowAt, selected = -1, onSelect, onOpen, onShown, classOf, sorting, rowsKey, revealKey } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const [scrolled, setScrolled] = useState(0);
  const size = useSize(scroller);
  const characters = size.width / CHARACTER_PIXELS;
  const nameKey = onOpen && props.columns.find(isName)?.key;
  const asked = withAnswerWrapped(
    characters,
    props.columns.map((one) => (one.key === nameKey ? { ...one, width: one.width + OPEN_LINK_CHARACTERS } : one)),
  );
  const rowPixels = ROW_PIXELS + WRAPPED_LINE_PIXELS * (Math.max(1, ...asked.map(({ lines = 1 }) => lines)) - 1);
  const room = Math.max(0, size.height - HEAD_PIXELS);
  const height = Math.min(MAX_PIXELS, count * rowPixels);
  const speed = height > room ? (count * rowPixels - room) / (height - room) : 1;
  const scrollTop = Math.max(0, Math.min(scrolled, height - room));
  const top = (scrollTop * speed) / rowPixels;
  const page = Math.floor(room / rowPixels);
  const [first, end] = [Math.floor(top), Math.min(count, Math.ceil(top) + page + 1)];
  const rows = Array.from({ length: end - first }, (_, offset) => rowAt(first + offset));
  const columns = fitTo(characters, useWidened(asked, rows));
  const nameCharacters = Math.floor((columns.find(isName)?.width ?? 0) - PADDING_CHARACTERS - OPEN_LINK_CHARACTERS);
  const shownKey = useRef(rowsKey);
  const shownRows = useRef<number>(undefined);
  const showSelected = (rowsAbove: number): void =>
    scroller.current?.scrollTo({ top: ((selected - rowsAbove) * rowPixels) / speed });

  useLayoutEffect(() => onShown?.(first, first + page + 2, nameCharacters), [first, page, nameCharacters]);
  useLayoutEffect(() => {
    if (shownKey.current !== rowsKey) {
      // The first rows to arrive replace none.
      const isFirst = shownKey.current === undefined;
      shownKey.current = rowsKey;
      if (!isFirst) {
        scroller.current?.scrollTo({ top: 0 });
        return setScrolled(0);
      }
    }
    const wanted = Math.max(1, Math.min(props.rowsInView ?? 1, page - 2));
    const isNewRange = wanted > 1 && shownRows.current !== props.rowsInView;
    shownRows.current = room > 0 ? props.rowsInView : undefined;
    const below = isNewRange ? wanted : 1;
    if (selected < 0 || room === 0 || (selected >= top && selected + below <= top + room / rowPixels)) return;
    // A step just past an edge scrolls by as little; a jump lands in the middle.
    const isStep = !isNewRange && selected >= first - 1 && selected <= end;
    const rowsAbove = !isStep ? (page - wanted + 1) >> 1 : selected < top ? 0 : room / rowPixels - 1;
    showSelected(rowsAbove);
  }, [selected, room > 0, rowsKey, revealKey, props.rowsInView]);

  // A pane may shrink after its row was shown, as when a neighbour's answer arrives.
  const isInView = selected >= top && selected + 1 <= top + room / rowPixels;
  const wasInView = useRef(false);
  useLayoutEffect(() => {
    if (wasInView.current && !isInView) showSelected(page >> 1);
  }, [room]);
  useLayoutEffect(() => {
    wasInView.current = isInView;
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && event.target === event.currentTarget && selected >= 0) onOpen?.(selected);
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: count, Home: -count }[event.key];
    if (!step || !onSelect || count === 0) return;
    event.preventDefault();
    onSelect(Math.max(0, Math.min(count - 1, selected + step)));
  };
  const least = columns.map(({ width }) => `${width}ch`);
  const tracks = columns.map(({ weight }, at) => (weight ? `minmax(${least[at]}, ${weight}fr)` : least[at]));
  const layout = { '--tracks': tracks.join(' '), '--row': `${rowPixels}px`, minWidth: `calc(${least.join(' + ')})` };
  return (
    <div class="virtual" ref={scroller} onScroll={({ currentTarget }) => setScrolled(currentTarget.scrollTop)}>
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: this is how ARIA makes a table selectable */}
      <table role="grid" tabIndex={0} aria-label={label} aria-rowcount={count} style={layout} onKeyDown={onKeyDown}>
        <thead>
          <tr>
            {columns.map((column) => (
              <Heading
                key={column.key}
                columnKey={column.key}
                label={column.label}
                class={column.isCentred ? 'centred' : column.isNumeric ? 'number' : undefined}
                sorting={sorting}
              />
            ))}
          </tr>
        </thead>
        <tbody style={{ height: `${height}px`, paddingTop: `${scrollTop - (top - first) * rowPixels}px` }}>
          {rows.map((row, offset) => {
            const index = first + offset;
            return (
              <tr
                key={index}
                class={`${row?.tone ?? ''} ${classOf?.(index) ?? ''}`}
                aria-rowindex={index + 1}
                aria-selected={index === selected}
                onClick={() => onSelect?.(index)}
                onDblClick={() => onOpen?.(index)}
              >
                {row &&
                  columns.map((column) => (
                    <Cell
                      key={column.key}
                      column={column}
                      row={row}
                      onOpen={onOpen && column.key === nameKey ? () => onOpen(index) : undefined}
                    />
                  ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
