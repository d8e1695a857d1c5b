import { Check, type LucideIcon } from 'lucide-react'
import { DropdownMenu } from 'radix-ui'
import type { ReactElement, ReactNode } from 'react'
import styles from './floating.module.css'

interface MenuProps {
  /** A Button or an IconButton. */
  trigger: ReactElement
  align?: 'start' | 'end'
  children: ReactNode
}

export function Menu({ trigger, align = 'end', children }: MenuProps) {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className={styles.menu} align={align} sideOffset={4} collisionPadding={8}>
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  )
}

interface MenuItemProps {
  icon?: LucideIcon
  /** Quiet text at the right edge. */
  hint?: ReactNode
  disabled?: boolean
  onSelect: () => void
  children: ReactNode
}

export function MenuItem({ icon: Icon, hint, children, ...rest }: MenuItemProps) {
  return (
    <DropdownMenu.Item className={styles.item} {...rest}>
      {Icon && <Icon size={14} />}
      {children}
      {hint && <span className={styles.hint}>{hint}</span>}
    </DropdownMenu.Item>
  )
}

interface MenuCheckItemProps {
  checked: boolean
  disabled?: boolean
  onChange: (isChecked: boolean) => void
  children: ReactNode
}

/** The menu stays open, so that several can be ticked. */
export function MenuCheckItem({ onChange, children, ...rest }: MenuCheckItemProps) {
  return (
    <DropdownMenu.CheckboxItem
      className={styles.item}
      onCheckedChange={onChange}
      onSelect={(event) => event.preventDefault()}
      {...rest}
    >
      <Check size={14} visibility={rest.checked ? undefined : 'hidden'} />
      {children}
    </DropdownMenu.CheckboxItem>
  )
}

interface MenuChoicesProps<Value> {
  value: Value
  options: readonly { value: Value; label: string; icon?: LucideIcon }[]
  onChange: (value: Value) => void
}

/** One of several, with a tick on the one that is chosen. */
export function MenuChoices<Value>({ value, options, onChange }: MenuChoicesProps<Value>) {
  return (
    <DropdownMenu.RadioGroup value={String(value)}>
      {options.map(({ value, label, icon: Icon }) => (
        <DropdownMenu.RadioItem
          key={label}
          className={styles.item}
          value={String(value)}
          onSelect={() => onChange(value)}
        >
          {Icon && <Icon size={14} />}
          {label}
          <DropdownMenu.ItemIndicator className={styles.hint}>
            <Check size={14} />
          </DropdownMenu.ItemIndicator>
        </DropdownMenu.RadioItem>
      ))}
    </DropdownMenu.RadioGroup>
  )
}

export const MenuLabel = ({ children }: { children: ReactNode }) => (
  <DropdownMenu.Label className={styles.label}>{children}</DropdownMenu.Label>
)

export const MenuSeparator = () => <DropdownMenu.Separator className={styles.separator} />
