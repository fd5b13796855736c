import type { ComponentProps, ReactNode } from 'react';
import { Icon, type IconName } from './Icon.tsx';

interface IconButtonProps extends ComponentProps<'button'> {
  icon: IconName;
  /** Its name for screen readers. */
  label: string;
}

export function IconButton({ icon, label, ...rest }: IconButtonProps): ReactNode {
  return (
    <button type="button" className="button quiet" aria-label={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
