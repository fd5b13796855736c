import type { ReactNode } from 'react';
import { Button, Dialog, DialogTrigger, Popover } from 'react-aria-components';
import { Icon, type IconName } from './Icon.tsx';
import { LateCode } from './LateCode.tsx';

/** A button that opens some controls under it. */
export function Dropdown({ icon, label, children }: { icon: IconName; label: string; children: ReactNode }): ReactNode {
  return (
    <DialogTrigger>
      <Button className="button quiet">
        <Icon name={icon} />
        {label}
      </Button>
      <Popover className="popover" placement="bottom start" offset={4}>
        <Dialog className="dropdown" aria-label={label}>
          <LateCode>{children}</LateCode>
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
