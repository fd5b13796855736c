import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import { Loading } from '../controls/states.tsx';

/** A view that is loaded when it is first shown. With `lazy`, React would hold it back for 300 ms, however soon it came. */
export function onDemand(load: () => Promise<{ default: ComponentType }>): ComponentType {
  let loaded: { default: ComponentType } | undefined;
  return function OnDemand(): ReactNode {
    const [view, setView] = useState(loaded);
    const { showBoundary } = useErrorBoundary();
    useEffect(() => {
      load().then((module) => {
        loaded = module;
        setView(module);
      }, showBoundary);
    }, [showBoundary]);
    return view ? <view.default /> : <Loading />;
  };
}
