import type { Place, Quote } from '../../../server/src/protocol/preview';
import { reveal } from '../host';

/** A place in words. It names the file only if that is another than the one shown. */
export const whereIs = ({ path, start }: Place, home: string): string =>
  path === home ? `line ${start.line}` : `${path}:${start.line}`;

/** A file's own words, which lead to their line. */
export const Quotation = ({ quote, home }: { readonly quote: Quote; readonly home: string }) => (
  <button type="button" class="quote" onClick={() => reveal(quote.place)}>
    {quote.text} <cite>{whereIs(quote.place, home)}</cite>
  </button>
);
