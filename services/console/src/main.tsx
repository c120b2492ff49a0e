import '@fontsource-variable/inter/wght.css';
import './styles/index.css';
import { CSPProvider } from '@base-ui/react/csp-provider';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router/dom';
import { createRouter } from './routes.tsx';
import { sessionQueries } from './session/api.ts';
import { applyTheme, storedTheme } from './shell/theme.ts';

applyTheme(storedTheme());

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <CSPProvider disableStyleElements>
      <QueryClientProvider client={sessionQueries}>
        <RouterProvider router={createRouter()} />
      </QueryClientProvider>
    </CSPProvider>
  </StrictMode>,
);
