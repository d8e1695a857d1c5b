import type { ComponentProps } from 'react'

export const SCROLLER = 'section[tabindex="0"]'

/** A region that scrolls, which the keyboard must therefore reach. */
export const Scroller = ({ label, ...rest }: ComponentProps<'section'> & { label: string }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: as above
  <section aria-label={label} tabIndex={0} {...rest} />
)
