import type { ReactNode } from 'react';
import { Menu as AriaMenu, Button, MenuItem, MenuTrigger, Popover } from 'react-aria-components';

export interface MenuAction {
  /** For where labels may repeat. */
  id?: string;
  label: string;
  /** It begins another group. */
  isSetApart?: boolean;
  run(): void;
}

interface MenuProps {
  /** The button's name for screen readers. */
  label: string;
  actions: MenuAction[];
  /** What the button shows. */
  children: ReactNode;
}

export function Menu({ label, actions, children }: MenuProps): ReactNode {
  return (
    <MenuTrigger>
      <Button className="button quiet" aria-label={label}>
        {children}
      </Button>
      <Popover className="popover" placement="bottom end" offset={4}>
        <AriaMenu>
          {actions.map((action) => (
            <MenuItem
              key={action.id ?? action.label}
              className={action.isSetApart ? 'menu-item set-apart' : 'menu-item'}
              onAction={action.run}
            >
              {action.label}
            </MenuItem>
          ))}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}
