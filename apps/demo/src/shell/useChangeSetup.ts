import { useLocation } from 'wouter';

/** Goes to a route that holds other settings of the same page, which is no step for Back. */
export function useChangeSetup(): (route: string) => void {
  const [, navigate] = useLocation();
  return (route) => navigate(route, { replace: true });
}
