import type { ReactNode } from 'react';
import { Loading } from '../controls/states.tsx';

export default function Data(): ReactNode {
  return <Loading />;
}
