import { Menu } from '@base-ui/react/menu';
import { useMutation } from '@tanstack/react-query';
import { Check, ChevronsUpDown, LogOut } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { signOut } from '../session/api.ts';
import { useSignedIn } from '../session/context.ts';
import { Text } from '../ui/text.tsx';
import { useToast } from '../ui/toasts.tsx';
import { applyTheme, storedTheme, THEMES, type Theme } from './theme.ts';

export function IdentityMenu(): ReactNode {
  const { session, identity, switchTo } = useSignedIn();
  const [theme, setTheme] = useState(storedTheme);
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const toast = useToast();
  const leave = useMutation({
    mutationFn: () => signOut(session),
    onError: ({ message }) => toast(`You are still signed in. ${message}`),
  });

  async function become(id: string): Promise<void> {
    // Every role can read runs, and no other page is open to two.
    if (!pathname.startsWith('/runs')) await navigate('/runs');
    switchTo(id);
    if (!pathname.startsWith('/runs')) await navigate('/', { replace: true });
  }

  function chooseTheme(chosen: Theme): void {
    applyTheme(chosen);
    setTheme(chosen);
  }

  return (
    <Menu.Root>
      <Menu.Trigger className="identity">
        <span className="visually-hidden">Signed in as</span>
        <span className="avatar" aria-hidden>
          {[...identity.name][0]}
        </span>
        <span className="who">
          <strong>
            <Text>{identity.name}</Text>
          </strong>
          <span className="muted">
            {identity.role} · <Text>{identity.tenant ?? 'all tenants'}</Text>
          </span>
        </span>
        <ChevronsUpDown />
      </Menu.Trigger>
      <Menu.Portal>
        <Menu.Positioner className="layer" sideOffset={6} align="start">
          <Menu.Popup className="menu">
            {session.identities.length > 1 && (
              <Menu.RadioGroup value={identity.id} onValueChange={become}>
                <Menu.GroupLabel className="menu-label">Act as</Menu.GroupLabel>
                {session.identities.map(({ id, name, role }) => (
                  <Choice key={id} value={id}>
                    <Text>{name}</Text> <span className="muted">{role}</span>
                  </Choice>
                ))}
              </Menu.RadioGroup>
            )}
            <Menu.RadioGroup value={theme} onValueChange={chooseTheme}>
              <Menu.GroupLabel className="menu-label">Theme</Menu.GroupLabel>
              {Object.entries(THEMES).map(([value, label]) => (
                <Choice key={value} value={value}>
                  {label}
                </Choice>
              ))}
            </Menu.RadioGroup>
            <Menu.Separator className="menu-separator" />
            <Menu.Item className="menu-item" onClick={() => leave.mutate()}>
              <LogOut /> Sign out
            </Menu.Item>
          </Menu.Popup>
        </Menu.Positioner>
      </Menu.Portal>
    </Menu.Root>
  );
}

function Choice({ value, children }: { value: string; children: ReactNode }): ReactNode {
  return (
    <Menu.RadioItem className="menu-item" value={value} closeOnClick>
      <Menu.RadioItemIndicator keepMounted className="tick">
        <Check />
      </Menu.RadioItemIndicator>
      {children}
    </Menu.RadioItem>
  );
}
